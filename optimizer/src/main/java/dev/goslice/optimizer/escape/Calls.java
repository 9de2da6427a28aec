package dev.goslice.optimizer.escape;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_VARARGS;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NEW;

import dev.goslice.effects.Model;
import dev.goslice.effects.Models;
import dev.goslice.effects.Trait;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Lambdas;
import dev.goslice.optimizer.decode.Literals;
import dev.goslice.optimizer.decode.Multimaps;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.inline.Callee;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Adds to the flow graph the calls that the table of effects does not cover, and lambdas. */
final class Calls {
    /** Looks up the method that a call names, when its code is first needed. */
    private record Named(Classes classes, String owner, String name, String descriptor)
            implements Supplier<@Nullable Body> {
        @Override
        public @Nullable Body get() {
            return classes.resolve(owner, name, descriptor);
        }
    }

    /** Looks up a lambda's code, when it is first needed. */
    private record BodyOf(Classes classes, Value lambda) implements Supplier<@Nullable Body> {
        @Override
        public @Nullable Body get() {
            return Lambdas.body(lambda, classes);
        }
    }

    private final MethodFlows flows;
    private final FlowGraph graph;
    private final EscapeAnalysis analysis;
    private final Classes classes;

    Calls(MethodFlows flows) {
        this.flows = flows;
        graph = flows.graph;
        analysis = flows.analysis;
        classes = analysis.classes;
    }

    void addCall(Value call) {
        MethodInsnNode target = (MethodInsnNode) call.instruction;
        Value[] operands = call.operands;
        Models.Row known = RuntimeTypes.jdkRow(target);
        if (known.has(Trait.ITERATES) || isIteratorOfElements(target, operands)) {
            flows.define(call, known.has(Trait.YIELDS) ? flows.contentsOf(operands[0]) : flows.of(operands[0]));
        } else if (known.model() == Model.IDENTITY) {
            flows.define(call, flows.of(operands[0]));
        } else if (Literals.extendedBy(call, classes) != null) {
            graph.assign(constructed(requireNonNull(Literals.extendedBy(call, classes))), flows.of(operands[1]));
            flows.define(call, flows.of(operands[0]));
        } else if (isLibraryGetter(call, target)) {
            flows.define(call, null);
        } else if (call.opcode() == INVOKEINTERFACE) {
            addInterfaceCall(call, target);
        } else if (!(target.name.equals("<init>") && known.has(Trait.INERT))) {
            Location result = target.name.equals("<init>") ? constructed(operands[0]) : flows.defineTemporary(call);
            addConcreteCall(call, new Named(classes, target.owner, target.name, target.desc), result);
        }
    }

    /** The start of a loop over something like {@code s.refs()}. */
    private static boolean isIteratorOfElements(MethodInsnNode target, Value[] operands) {
        return target.name.equals("iterator") && operands.length == 1 && operands[0].uncast().call != null;
    }

    /**
     * Whether a call is to a small library method that returns a primitive, such as a reader's {@code Len}. These let
     * nothing escape, and need no row in the table of effects.
     */
    private boolean isLibraryGetter(Value call, MethodInsnNode target) {
        return call.operands.length == 1
                && call.opcode() == INVOKEVIRTUAL
                && !call.isReference()
                && flows.of(call.operands[0]) != null
                && analysis.inliner.libraryVersions(target) != 0;
    }

    private Location constructed(Value object) {
        Location storage = flows.storageOf(object);
        return storage == null ? flows.result : storage;
    }

    private void addConcreteCall(Value call, Named target, Location result) {
        Callee callee = analysis.inliner.isEnabled() && mayMatter(call) ? analysis.inliner.callee(call) : null;
        if (callee == null || !inline(call, callee, sources(flows, call, 0), result)) {
            for (int i = 0; i < call.operands.length; i++) {
                Argument.pass(flows, call, target, i, call.operands[i], result);
            }
        }
    }

    /** Whether inlining a call could change where a slice is placed. For a call on numbers alone it cannot. */
    private boolean mayMatter(Value call) {
        boolean matters = call.isReference();
        for (Value operand : call.operands) {
            matters |= operand.isReference();
        }
        MethodInsnNode target = (MethodInsnNode) call.instruction;
        return classes.mayUseRuntime(target) || matters && !target.owner.startsWith("java/") && hasFlow(call);
    }

    private boolean hasFlow(Value call) {
        for (Value operand : call.operands) {
            if (flows.of(operand) != null) {
                return true;
            }
        }
        return false;
    }

    private boolean inline(Value call, Callee callee, List<FrameValue> arguments, Location result) {
        boolean inlined = flows.mayInline(callee.body())
                && arguments.size() == callee.body().parameters().size()
                && analysis.isOneOf(analysis.inliner.versions(flows.body, callee));
        if (inlined) {
            if ((callee.body().method().access & ACC_VARARGS) != 0 && analysis.isOneOf(Versions.VARIADIC_ON_HEAP)) {
                flows.toHeap(flows.of(call.operands[call.operands.length - 1]), "passed to a variadic function", call);
            }
            graph.assign(result, flows.inline(call, callee.body(), arguments).value());
        }
        return inlined;
    }

    private static List<FrameValue> sources(MethodFlows frame, Value user, int first) {
        List<FrameValue> sources = new ArrayList<>();
        for (int i = first; i < user.operands.length; i++) {
            sources.add(new FrameValue(frame, user.operands[i]));
        }
        return sources;
    }

    private void addInterfaceCall(Value call, MethodInsnNode target) {
        Value[] operands = call.operands;
        FrameValue receiver = new FrameValue(flows, operands[0]).origin();
        Location result = flows.defineTemporary(call);
        if (Lambdas.isRunBy(receiver.value(), call)
                && (receiver.frame() == flows || analysis.isAtLeast(Versions.CLOSURE_CALL))) {
            addClosureCall(call, receiver, result);
        } else if (receiver.value().opcode() == NEW && analysis.isAtLeast(Versions.KNOWN_RECEIVER)) {
            addConcreteCall(call, new Named(classes, (String) receiver.value().type, target.name, target.desc), result);
        } else {
            if (flows.of(operands[0]) != null && !classes.isFunctionType(target.owner)) {
                flows.toHeap(flows.of(operands[0]), "the receiver of an interface call", call);
            }
            passToUnknown(call);
        }
    }

    private void passToUnknown(Value call) {
        for (int i = 1; i < call.operands.length; i++) {
            flows.toHeap(flows.of(call.operands[i]), "passed to an interface method", call);
        }
    }

    private void addClosureCall(Value call, FrameValue closure, Location result) {
        Value lambda = closure.value();
        Body body = analysis.inliner.isEnabled() ? Lambdas.body(lambda, classes) : null;
        if (body != null) {
            List<FrameValue> arguments = sources(closure.frame(), lambda, 0);
            arguments.addAll(sources(flows, call, 1));
            if (inline(call, new Callee(body, lambda, Versions.since(Versions.INLINED_CLOSURE)), arguments, result)) {
                if (closure.frame() != flows) {
                    Multimaps.add(closure.frame().framesOfLambdas, lambda, requireNonNull(flows.inlinedAt(call)));
                }
                return;
            }
        }
        graph.assign(
                result,
                requireNonNull(closure.frame().closureResults.get(lambda)).value());
        for (int i = 1; i < call.operands.length; i++) {
            if (flows.of(call.operands[i]) != null && !analysis.isAtLeast(Versions.CLOSURE_CALL)) {
                passToUnknown(call);
                return;
            }
            int position = lambda.operands.length + i - 1;
            Argument.pass(flows, call, new BodyOf(classes, lambda), position, call.operands[i], result);
        }
    }

    void addDynamicCall(Value call) {
        InvokeDynamicInsnNode target = (InvokeDynamicInsnNode) call.instruction;
        Handle implementation = Lambdas.implementation(target);
        if (implementation != null) {
            addClosure(call, implementation);
        } else if (!target.bsm.getOwner().equals("java/lang/runtime/SwitchBootstraps")) {
            for (Value operand : call.operands) {
                // Joining strings copies them; anything else is formatted, as by Go's fmt.
                if (!operand.type.equals("java/lang/String") && !operand.type.equals(RuntimeTypes.GO_STRING)) {
                    flows.toHeap(flows.of(operand), "formatted as an Object", call);
                }
            }
        }
    }

    /**
     * Whether a captured value escapes because Go before 1.13 treats a closure's own variables as declared outside the
     * loops around the closure.
     */
    private boolean isMisjudged(Value lambda, int capture) {
        Body body = analysis.isAtLeast(Versions.CLOSURE_DEPTH) ? null : Lambdas.body(lambda, classes);
        Variable captured = body == null ? null : body.parameters().get(capture);
        if (body == null || captured == null) {
            return false;
        }
        for (Value load : captured.representative().loads) {
            Value user = load.onlyUser();
            Callee callee = user == null ? null : analysis.inliner.callee(user);
            if (user != null && user.opcode() == ASTORE
                    || callee != null && analysis.isOneOf(analysis.inliner.versions(body, callee))) {
                return true;
            }
        }
        return false;
    }

    private void addClosure(Value lambda, Handle handle) {
        Location captured = flows.defineStorage(lambda);
        Location returned = Location.temporary();
        flows.closureResults.put(lambda, returned);
        if (lambda.operands.length == 0 || LocalValues.vanishes(lambda, flows)) {
            return;
        }
        for (int i = 0; i < lambda.operands.length; i++) {
            graph.assign(captured, flows.of(lambda.operands[i]));
            Argument.pass(flows, lambda, new BodyOf(classes, lambda), i, lambda.operands[i], returned);
            if (flows.loopDepthOf(lambda) > 1 && flows.of(lambda.operands[i]) != null && isMisjudged(lambda, i)) {
                graph.leak(flows.of(lambda.operands[i]), new Sink(1, "assigned within a lambda in a loop", lambda));
            }
        }
        if (!handle.getDesc().endsWith(")V")
                && !(Lambdas.onlyCalls(lambda) != null && analysis.isAtLeast(Versions.CLOSURE_RESULT))) {
            flows.toHeap(returned.value(), "returned by a lambda", lambda);
        }
    }
}
