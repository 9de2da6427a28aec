package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.*;

import dev.goslice.optimizer.Argument.Callee;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Adds to the flow graph the calls that the table of effects does not cover, and lambdas. */
final class Calls {
    /**
     * A lambda or method reference.
     *
     * @param method the name of the interface's method that runs it
     * @param returned what it returns of the values it captured
     */
    private record Closure(String method, @Nullable Callee body, int captures, Location returned) {}

    private final MethodFlows flows;
    private final FlowGraph graph;
    private final EscapeAnalysis analysis;

    /** The variables that are assigned once, with a closure. */
    private final Map<Variable, Closure> closures = new HashMap<>();

    Calls(MethodFlows flows) {
        this.flows = flows;
        graph = flows.graph;
        analysis = flows.analysis;
    }

    /** Whether a value is {@code this} in a constructor, whose stores are Go's composite literal. */
    boolean isUnderConstruction(Value value) {
        Variable variable = value.variable();
        return variable != null
                && variable.slot == 0
                && flows.body.method().name.equals("<init>");
    }

    void addCall(Value call) {
        MethodInsnNode target = (MethodInsnNode) call.instruction;
        Value[] operands = call.operands;
        if (target.owner.equals("java/util/Iterator") || isIteratorOfElements(target, operands)) {
            flows.define(call, target.name.equals("next") ? flows.contentsOf(operands[0]) : flows.of(operands[0]));
        } else if (target.owner.equals("java/util/Objects") && target.name.equals("requireNonNull")) {
            flows.define(call, flows.of(operands[0]));
        } else if (call.opcode() == INVOKEINTERFACE) {
            addInterfaceCall(call, target);
        } else if (!isEmptyConstructor(target)) {
            Location result = target.name.equals("<init>") ? constructed(operands[0]) : flows.defineTemporary(call);
            Callee callee = new Callee(target.owner, target.name, target.desc);
            for (int i = 0; i < operands.length; i++) {
                Argument.pass(flows, call, callee, i, operands[i], result);
            }
        }
    }

    /** The start of a loop over something like {@code s.refs()}. */
    private static boolean isIteratorOfElements(MethodInsnNode target, Value[] operands) {
        return target.name.equals("iterator") && operands.length == 1 && operands[0].uncast().call != null;
    }

    private static boolean isEmptyConstructor(MethodInsnNode target) {
        return target.name.equals("<init>")
                && (target.owner.equals(RuntimeTypes.OBJECT) || target.owner.equals("java/lang/Record"));
    }

    private Location constructed(Value object) {
        Location storage = flows.storageOf(object);
        return storage == null ? flows.result : storage;
    }

    private void addInterfaceCall(Value call, MethodInsnNode target) {
        Value[] operands = call.operands;
        Closure closure = closures.get(operands[0].uncast().variable());
        boolean known = closure != null && closure.method().equals(target.name);
        Location result = flows.defineTemporary(call);
        if (known) {
            graph.assign(result, closure.returned().value());
        } else if (flows.of(operands[0]) != null && !analysis.classes.isFunctionType(target.owner)) {
            flows.toHeap(flows.of(operands[0]), "the receiver of an interface call", call);
        }
        for (int i = 1; i < operands.length; i++) {
            if (flows.of(operands[i]) == null) {
                continue;
            }
            if (known && closure.body() != null && analysis.isAtLeast(Versions.CLOSURE_CALL)) {
                Argument.pass(flows, call, closure.body(), closure.captures() + i - 1, operands[i], result);
            } else {
                flows.toHeap(flows.of(operands[i]), "passed to an interface method", call);
            }
        }
    }

    void addDynamicCall(Value call) {
        InvokeDynamicInsnNode target = (InvokeDynamicInsnNode) call.instruction;
        Handle implementation = implementation(target);
        if (implementation != null) {
            addClosure(call, target.name, implementation);
        } else if (!target.bsm.getOwner().equals("java/lang/runtime/SwitchBootstraps")) {
            for (Value operand : call.operands) {
                // Joining strings copies them; anything else is formatted, as by Go's fmt.
                if (!operand.type.equals("java/lang/String") && !operand.type.equals(RuntimeTypes.GO_STRING)) {
                    flows.toHeap(flows.of(operand), "formatted as an Object", call);
                }
            }
        }
    }

    /** The method behind a lambda or method reference; null for any other dynamic call. */
    static @Nullable Handle implementation(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory") ? (Handle) call.bsmArgs[1] : null;
    }

    private void addClosure(Value value, String method, Handle handle) {
        boolean concrete = handle.getTag() != H_INVOKEINTERFACE && handle.getTag() != H_NEWINVOKESPECIAL;
        Callee body = concrete ? new Callee(handle.getOwner(), handle.getName(), handle.getDesc()) : null;
        Closure closure = new Closure(method, body, value.operands.length, Location.temporary());
        Location captured = flows.defineStorage(value);
        for (int i = 0; i < value.operands.length; i++) {
            graph.assign(captured, flows.of(value.operands[i]));
            if (body == null) {
                flows.toHeap(flows.of(value.operands[i]), "captured by a reference to unknown code", value);
            } else {
                Argument.pass(flows, value, body, i, value.operands[i], closure.returned());
            }
        }
        Value user = value.onlyUser();
        Variable variable = user == null ? null : user.variable();
        boolean named = variable != null && !variable.isParameter && variable.stores.size() == 1;
        if (named) {
            closures.put(variable, closure);
        }
        boolean mayReturnCaptured =
                value.operands.length > 0 && !handle.getDesc().endsWith(")V");
        if (mayReturnCaptured
                && !(named
                        && isOnlyCalled(requireNonNull(variable), method)
                        && analysis.isAtLeast(Versions.CLOSURE_RESULT))) {
            flows.toHeap(closure.returned().value(), "returned by a lambda", value);
        }
    }

    private static boolean isOnlyCalled(Variable variable, String method) {
        for (Value load : variable.loads) {
            Value user = load.onlyUser();
            if (user == null
                    || !(user.instruction instanceof MethodInsnNode call && call.name.equals(method))
                    || user.opcode() != INVOKEINTERFACE
                    || user.operands[0].uncast() != load) {
                return false;
            }
        }
        return true;
    }
}
