package dev.goslice.port.emit;

import dev.goslice.Ptr;
import dev.goslice.port.decide.Variables;
import dev.goslice.port.emit.Jumps.Form;
import dev.goslice.port.emit.Jumps.Target;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code for} statements with {@code range}. */
final class Ranges {
    private final Body body;

    Ranges(Body body) {
        this.body = body;
    }

    boolean loop(Node node, String label) {
        Type type = node.x().type();
        body.types.require(type);
        for (Node name : variables(node)) {
            if (name.defines() && body.file.sharesLoopVariables() && body.variables.isShared(name.symbol())) {
                body.scope.declareEarly(name.symbol(), node);
            }
        }
        Type underlying = type.dereferenced().underlying();
        if (underlying instanceof Type.Signature signature) {
            overFunction(node, label, signature.parameters().get(0).signature());
        } else if (underlying instanceof Type.Slice || underlying instanceof Type.Array) {
            overElements(node, label, underlying);
        } else if (type.isInteger()) {
            Type counted = node.x().isConstant()
                            && used(node, "Key") != null
                            && node.get("Key").type().isInteger()
                    ? node.get("Key").type()
                    : type;
            Code limit = source(node, "count");
            write(node, label, () -> counter(node, limit, counted, index -> {}));
        } else {
            overEntries(node, label, type);
        }
        return true;
    }

    private static List<Node> variables(Node loop) {
        List<Node> names = new ArrayList<>(loop.list("Key"));
        names.addAll(loop.list("Value"));
        names.removeIf(Node::isBlank);
        return names;
    }

    private static @Nullable Node used(Node loop, String part) {
        return loop.has(part) && !loop.get(part).isBlank() ? loop.get(part) : null;
    }

    /** Whether Java's own loop variable can be the Go one. */
    private boolean isDirect(@Nullable Node name) {
        return name != null && body.scope.isNew(name) && !body.scope.needsCell(name.symbol());
    }

    /** What is ranged over, in a variable that the body does not change. */
    private Code source(Node loop, String wanted) {
        Node node = loop.x();
        Code value = body.expressions.whole(node);
        Node name = node.builtin().equals("len")
                        && !(node.get("Args").type().underlying() instanceof Type.MapOf
                                || node.get("Args").type().underlying() instanceof Type.Chan)
                ? node.get("Args")
                : node;
        boolean unchanged = name.names(Symbol.Kind.VARIABLE)
                && name.symbol().isLocal()
                && !body.scope.local(name.symbol()).cell()
                && body.variables.assignments(name.symbol()).stream()
                        .noneMatch(statement ->
                                loop.span().contains(statement.span().start()));
        return unchanged ? value : body.scope.keep(wanted, value);
    }

    /** The head is written in the loop's scope, and may write the first lines of its body. */
    private void write(Node loop, String label, Supplier<String> head) {
        Target target = new Target(Form.LOOP, label, "loop");
        String[] written = new String[1];
        Body.Block code = body.jumps.within(
                target,
                () -> body.block(() -> {
                    written[0] = head.get();
                    return body.statements.contents(loop.get("Body"));
                }));
        body.line(target.prefix() + "for (" + written[0] + ") " + code);
    }

    private String counter(Node loop, Code limit, Type type, Consumer<Code> rest) {
        Node key = used(loop, "Key");
        boolean direct = key != null
                && isDirect(key)
                && !body.variables.isAssigned(key.symbol())
                && !body.variables.isCaptured(key.symbol());
        JavaType java = limit.type().isIntOrLess() ? JavaType.INT : JavaType.LONG;
        Code index = Code.of(
                        key != null && direct ? body.scope.newName(key.symbol(), "") : body.scope.newCounter(), java)
                .in(new Range(
                        0,
                        Numbers.looksNegative(limit, type)
                                ? Long.MAX_VALUE
                                : Math.max(limit.range().high() - 1, 1)));
        if (key != null && direct) {
            body.scope.bindCounter(key.symbol(), index);
        }
        inOrder(loop, () -> store(direct ? null : key, index, type), () -> rest.accept(index));
        return java + " " + index + " = 0; " + Numbers.compare("<", index, limit, type, " ") + "; " + index + "++";
    }

    /** In "for i, x[i] = range s", the second i is the old one. */
    private static void inOrder(Node loop, Runnable key, Runnable value) {
        boolean keyLast = loop.has("Value") && !loop.get("Value").is(Node.Kind.IDENT);
        (keyLast ? List.of(value, key) : List.of(key, value)).forEach(Runnable::run);
    }

    private void overElements(Node loop, String label, Type sequence) {
        Node value = used(loop, "Value");
        Type element = sequence.element();
        if (value == null && sequence instanceof Type.Array array) {
            if (loop.x().anyMatch(node -> node.isCall() || node.isReceive())) {
                body.statements.discard(loop.x());
            }
            write(loop, label, () -> counter(loop, Literals.integer(array.length()), Type.Basic.INT, index -> {}));
            return;
        }
        // Java's loop would give bytes with a sign.
        boolean enhanced = value != null
                && isDirect(value)
                && used(loop, "Key") == null
                && sequence instanceof Type.Slice
                && element.underlying() != Type.Basic.UINT8;
        if (value != null && enhanced) {
            Code slice = body.expressions.whole(loop.x());
            Symbol variable = value.symbol();
            boolean shares = body.types.isMutable(element) && !body.scope.needsOwnCopy(variable, loop, null);
            write(loop, label, () -> each(variable, shares ? slice.invoke("refs", JavaType.OBJECT) : slice, !shares));
            return;
        }
        boolean copied = loop.x().type().underlying() instanceof Type.Array
                && body.scope.mayChange(sequence, loop, Variables.root(loop.x()));
        Code source = copied
                ? body.scope.keep("elements", body.conversions.owned(body.expressions.whole(loop.x()), sequence))
                : source(loop, "elements");
        Code length = sequence instanceof Type.Array array
                ? Literals.integer(array.length())
                : Api.go("len", JavaType.INT, source).in(Range.LENGTH);
        write(
                loop,
                label,
                () -> counter(loop, length, Type.Basic.INT, index -> {
                    if (value != null) {
                        body.assignments.store(
                                value,
                                body.places.element(source, index, sequence).read(),
                                element,
                                loop.x());
                    }
                }));
    }

    private String each(Symbol variable, Code source, boolean owns) {
        Code each = body.types.value(body.scope.newName(variable, ""), variable.type());
        body.scope.bind(variable, each, owns);
        return each.type() + " " + each + " : " + source;
    }

    private void overEntries(Node loop, String label, Type type) {
        Code source = body.expressions.whole(loop.x());
        Node key = used(loop, "Key");
        Node value = used(loop, "Value");
        Types types = body.types;
        write(loop, label, () -> {
            if (type.underlying() instanceof Type.Chan
                    && key != null
                    && isDirect(key)
                    && type.element().underlying() != Type.Basic.UINT8) {
                return each(key.symbol(), source, true);
            }
            Code entry = Code.of(
                    body.scope.newName(type.underlying() instanceof Type.MapOf ? "entry" : "each"), JavaType.OBJECT);
            if (type.underlying() instanceof Type.MapOf map) {
                inOrder(
                        loop,
                        () -> store(key, types.fromBox(entry.invoke("getKey", JavaType.OBJECT), map.key()), map.key()),
                        () -> store(
                                value,
                                types.fromBox(entry.invoke("getValue", JavaType.OBJECT), map.element()),
                                map.element()));
            } else if (type.isString()) {
                inOrder(
                        loop,
                        () -> store(key, entry.invoke("index", JavaType.INT).in(Range.INDEX), Type.Basic.INT),
                        () -> store(
                                value,
                                entry.invoke("value", JavaType.INT).in(new Range(0, Character.MAX_CODE_POINT)),
                                Type.Basic.INT32));
            } else {
                store(key, types.fromBox(entry, type.element()), type.element());
            }
            return "var " + entry + " : " + (type.isString() ? source.invoke("range", JavaType.OBJECT) : source);
        });
    }

    private void store(@Nullable Node target, Code copy, Type type) {
        if (target != null) {
            body.assignments.store(target, copy.with(Code.FRESH), type, null);
        }
    }

    private void overFunction(Node loop, String label, Type.Signature step) {
        Code sequence = body.expressions.whole(loop.x());
        Target target = new Target(Form.LAMBDA, label, "loop");
        Frame frame = body.function();
        if (Jumps.mayLeave(loop)) {
            target.exit = cell("exit", JavaType.INT.boxed(), "0");
            boolean outermost = frame.targets.stream().noneMatch(each -> each.form == Form.LAMBDA);
            if (outermost
                    && frame.named.isEmpty()
                    && !frame.results.isEmpty()
                    && !loop.findOwn(node -> node.is(Kind.RETURN_STMT)).isEmpty()) {
                target.result = cell("returned", frame.javaResult.boxed(), "null");
            }
        }
        List<String> names = new ArrayList<>();
        Body.Block code = body.jumps.within(
                target,
                () -> body.scope.lambda(() -> body.capture(() -> {
                    List<Runnable> setUp = new ArrayList<>();
                    for (int i = 0; i < step.parameters().size(); i++) {
                        names.add(parameter(
                                used(loop, i == 0 ? "Key" : "Value"),
                                step.parameters().get(i),
                                setUp));
                    }
                    setUp.forEach(Runnable::run);
                    if (body.statements.contents(loop.get("Body"))) {
                        body.line("return true;");
                    }
                    return false;
                })));
        Code lambda =
                body.functions.lambda(new Functions.Written(names, code), body.pass.signatures.functionType(step));
        Calls.Arguments arguments = new Calls.Arguments(List.of(Operand.of(lambda, step)), false, null);
        body.line(body.calls
                        .value(sequence, loop.x().type().signature(), arguments)
                        .statement() + ";");
        for (int i = 0; i < target.exits.size(); i++) {
            body.line("if (" + target.exit + ".get() == " + (i + 1) + ") " + body.block(target.exits.get(i)));
        }
    }

    private String parameter(@Nullable Node name, Type type, List<Runnable> setUp) {
        boolean direct = name != null && isDirect(name) && !body.types.isMutable(type);
        Code value = body.types.value(
                name != null && direct ? body.scope.newName(name.symbol(), "") : body.scope.newName("each"), type);
        if (name != null && direct) {
            body.scope.bind(name.symbol(), value, false);
        } else if (name != null) {
            setUp.add(() -> body.assignments.store(name, value, type, null));
        }
        return value.text();
    }

    private String cell(String wanted, JavaType content, String initial) {
        JavaType type = JavaType.of(Ptr.class, content);
        return body.scope
                .temporary(wanted, Api.go("ptr", type, initial), type.text())
                .text();
    }
}
