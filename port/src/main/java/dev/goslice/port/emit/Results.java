package dev.goslice.port.emit;

import dev.goslice.Lookup;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;

/** Several values at once, which Java holds in a record. */
final class Results {
    private final Body body;

    Results(Body body) {
        this.body = body;
    }

    Code keep(Code record) {
        return record.has(Code.STABLE) ? record : body.scope.temporary("result", record, "var");
    }

    /** The components of a record. Each repeats its expression. */
    List<Code> parts(Code record, List<Type> types) {
        Class<?> loaded = record.type().loaded();
        List<Code> parts = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            Code part;
            if (loaded == null) {
                String text = record.invoke(Tuples.component(types, i), JavaType.OBJECT)
                        .text();
                part = Tuples.isUnboxed(types, i)
                        ? body.types.value(text, types.get(i))
                        : body.types.fromBox(Code.of(text, JavaType.OBJECT), types.get(i));
            } else {
                RecordComponent component = loaded.getRecordComponents()[i];
                String text =
                        record.invoke(component.getName(), JavaType.OBJECT).text();
                part = body.libraryCalls.received(text, component.getGenericType(), component.getType(), types.get(i));
            }
            parts.add(part.with(Code.FRESH));
        }
        return parts;
    }

    /** What a function returns for its results. */
    Code pack(List<Code> values, List<Type> types, JavaType java) {
        if (values.size() == 1) {
            Code value = values.get(0);
            // Only a comparison is narrowed so, and all that counts of it is the sign.
            boolean comparison = java.equals(JavaType.INT)
                    && !value.type().isIntOrLess()
                    && !value.range().within(Range.INT);
            return comparison
                    ? Api.call(Long.class, "signum", java, value)
                    : java.isBox() ? body.types.toBox(value, types.get(0)) : value.assignableTo(java);
        }
        List<Code> components = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            JavaType declared = java.loaded() != null
                    ? JavaType.of(java.loaded().getRecordComponents()[i].getType())
                    : Tuples.isUnboxed(types, i) ? body.types.of(types.get(i)) : JavaType.OBJECT;
            components.add(
                    declared.isPrimitive()
                            ? values.get(i).assignableTo(declared)
                            : body.types.toBox(values.get(i), types.get(i)));
        }
        return Code.create(java, components.toArray());
    }

    /** What a function returns when it passes on the results of a call. */
    Code passOn(Code call, List<Type> given, List<Type> wanted, JavaType java) {
        if (given.size() > 1 && given.equals(wanted) && call.type().equals(java)) {
            return call;
        }
        return pack(
                converted(given.size() == 1 ? List.of(call) : parts(keep(call), given), given, wanted), wanted, java);
    }

    List<Code> converted(List<Code> values, List<Type> given, List<Type> wanted) {
        List<Code> converted = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            converted.add(body.conversions.implicit(values.get(i), given.get(i), wanted.get(i)));
        }
        return converted;
    }

    static List<Type> types(Node several) {
        Type type = several.bare().type();
        return several.bare().is(Kind.CALL_EXPR)
                ? ((Type.Tuple) type).parts()
                : List.of(type instanceof Type.Tuple pair ? pair.parts().get(0) : type, Type.Basic.BOOL);
    }

    /** The values of a call, or of an expression with a second result that says whether it worked. */
    List<Code> of(Node expression, boolean firstIsUsed) {
        Node node = expression.bare();
        List<Type> types = types(node);
        types.forEach(body.types::require);
        if (node.is(Kind.CALL_EXPR)) {
            return parts(keep(body.expressions.value(node)), types);
        }
        Code source = body.expressions.value(node.x());
        JavaType lookup = JavaType.of(Lookup.class);
        Type type = types.get(0);
        Code unused = Literals.bool(false);
        if (node.isReceive()) {
            return parts(keep(source.invoke("receiveOk", lookup)), types);
        } else if (node.is(Kind.INDEX_EXPR)) {
            Code key = body.places.key(
                    node.get("Index"), ((Type.MapOf) node.x().type().underlying()).key());
            return firstIsUsed
                    ? parts(keep(source.invoke("lookup", lookup, key)), types)
                    : List.of(unused, source.invoke("has", JavaType.BOOLEAN, key));
        }
        Type from = node.x().type();
        if (!firstIsUsed) {
            return List.of(unused, body.conversions.holds(source, from, type));
        } else if (type.isInterface()) {
            Code kept = body.scope.keep("value", source);
            Code holds = body.scope.temporary("holds", body.conversions.holds(kept, from, type), "boolean");
            return List.of(
                    Code.of(
                            holds + " ? " + body.conversions.known(kept, from, type) + " : null",
                            2,
                            body.types.of(type)),
                    holds);
        }
        return parts(keep(Api.go("tryAs", lookup, source, body.descriptors.of(type))), types);
    }
}
