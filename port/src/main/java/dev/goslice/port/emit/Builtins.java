package dev.goslice.port.emit;

import dev.goslice.Builtin;
import dev.goslice.Ints;
import dev.goslice.Slices;
import dev.goslice.port.emit.Calls.Arguments;
import dev.goslice.port.emit.Calls.Invocation;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import java.util.ArrayList;
import java.util.List;

/** Go's built-in functions. */
final class Builtins {
    /** The most numbers that every kind of slice takes in one call without boxing them. */
    private static final int MOST_UNBOXED = 4;

    private final Body body;

    Builtins(Body body) {
        this.body = body;
    }

    Invocation call(Node node, Arguments arguments) {
        List<Operand> operands = arguments.operands();
        String name = node.builtin();
        if (name.equals("panic")) {
            Operand cause = operands.get(0);
            Code value = cause.type() == Type.Basic.STRING ? own(cause) : cause.as(Type.ANY, body);
            return new Invocation("throw " + Api.go("panic", JavaType.VOID, value), () -> Place.refuse(Type.ANY));
        }
        return Invocation.of(
                switch (name) {
                    case "len", "cap" -> length(name, operands.get(0));
                    case "append" -> append(node.type(), arguments);
                    case "copy" ->
                        Api.go(name, JavaType.INT, own(operands.get(0)), text(operands.get(1)))
                                .in(Range.LENGTH);
                    case "clear" -> Api.go(name, JavaType.VOID, own(operands.get(0)));
                    case "delete" -> delete(operands.get(0), operands.get(1));
                    case "close" -> own(operands.get(0)).invoke("close", JavaType.VOID);
                    case "make" -> make(node.type(), operands.subList(1, operands.size()));
                    case "new" -> allocate(node);
                    case "min", "max" -> extreme(name, node.type(), operands);
                    case "recover" -> Api.go(name, JavaType.OBJECT);
                    case "print", "println" ->
                        Api.call(
                                Builtin.class,
                                name,
                                JavaType.VOID,
                                operands.stream().map(this::printed).toArray());
                    case "complex", "real", "imag" -> throw new Untranslatable("complex numbers are not translated");
                    default -> throw new Untranslatable("unsafe is not translated");
                });
    }

    private Code length(String name, Operand operand) {
        if (!(operand.type().dereferenced().underlying() instanceof Type.Array array)) {
            return Api.go(name, JavaType.INT, own(operand)).in(Range.LENGTH);
        }
        // The length is the type's, even if the pointer is nil.
        return body.inline(() -> {
            body.statements.unused(own(operand));
            return Literals.integer(array.length());
        });
    }

    private Code own(Operand operand) {
        return operand.as(operand.type(), body);
    }

    private Code text(Operand operand) {
        return operand.node() != null ? body.expressions.text(operand.node()) : own(operand);
    }

    private Code printed(Operand operand) {
        Type type = operand.type();
        if (type.isString()) {
            return text(operand);
        }
        // The built-ins call no methods, so a named number prints as its underlying type.
        return body.conversions
                .implicit(own(operand), type.isPrimitive() ? type.underlying() : type, Type.ANY)
                .standalone();
    }

    private Code append(Type slice, Arguments arguments) {
        List<Operand> operands = arguments.operands();
        JavaType java = body.types.of(slice);
        Type element = slice.element();
        if (operands.size() == 1 || arguments.spread() && operands.get(1).type() == Type.Basic.UNTYPED_NIL) {
            return operands.get(0).as(slice, body);
        }
        if (arguments.spread()
                || element.isPrimitive()
                        && operands.size() - 1 > MOST_UNBOXED * (element.basic() == Type.Basic.UINT8 ? 2 : 1)) {
            Code target = operands.get(0).as(slice, body);
            Code values = arguments.spread()
                    ? text(operands.get(1))
                    : body.literals.slice(element, operands.subList(1, operands.size()));
            return Api.go("appendAll", java, target, values);
        }
        return Api.go(
                "append",
                java,
                body.calls.list(
                        arguments,
                        i -> (i == 0
                                        ? operands.get(0).as(slice, body)
                                        : body.places
                                                .stored(operands.get(i).as(element, body), element)
                                                .standalone())
                                .text()));
    }

    private Code delete(Operand map, Operand key) {
        Type type = ((Type.MapOf) map.type().underlying()).key();
        Code target = own(map);
        Code value = key.as(type, body).standalone();
        return Api.go(
                "delete",
                JavaType.VOID,
                target,
                type.isInterface() ? value.cast(body.types.of(type)) : value.primitive());
    }

    private Code make(Type type, List<Operand> sizes) {
        List<Object> arguments = new ArrayList<>();
        if (type.underlying() instanceof Type.MapOf map) {
            arguments.add(body.descriptors.of(map.key()));
        }
        arguments.add(body.descriptors.of(type.element()));
        sizes.forEach(size -> arguments.add(own(size).assignableTo(JavaType.LONG)));
        String function = type.underlying() instanceof Type.Slice
                ? "make"
                : type.underlying() instanceof Type.Chan ? "makeChan" : "makeMap";
        return Api.go(function, body.types.of(type), arguments.toArray());
    }

    private Code allocate(Node call) {
        Node operand = call.get("Args");
        Type type = call.type().element();
        return body.expressions.allocated(
                type, () -> operand.isType() ? body.descriptors.zero(type) : body.expressions.value(operand, type));
    }

    private Code extreme(String name, Type type, List<Operand> operands) {
        if (type.isString()) {
            return Api.call(Slices.class, name, Api.GO_STRING, body.literals.slice(type, operands));
        }
        Code result = operands.get(0).as(type, body);
        for (Operand operand : operands.subList(1, operands.size())) {
            Code next = operand.as(type, body);
            if (Numbers.looksNegative(result, type) || Numbers.looksNegative(next, type)) {
                result = Api.call(Ints.class, name + "Unsigned", JavaType.LONG, result, next);
            } else {
                JavaType java = result.type().isIntOrLess() && next.type().isIntOrLess()
                        ? JavaType.INT
                        : type.isFloat() ? body.types.of(type) : JavaType.LONG;
                Range a = result.range();
                Range b = next.range();
                result = Api.call(Math.class, name, java, result.primitive(), next.primitive())
                        .in(name.equals("min") ? a.min(b) : a.max(b));
            }
        }
        return result;
    }
}
