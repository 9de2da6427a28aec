package dev.goslice.port.emit;

import dev.goslice.Adapter;
import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Selection;
import dev.goslice.port.go.Type;
import dev.goslice.port.go.Type.Basic;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Conversions, written and implied: between types, into interfaces and out of them. */
final class Conversions {
    /** The types whose Java values stand in an interface as they are. */
    private static final Set<Type> SELF_DESCRIBING =
            Set.of(Basic.BOOL, Basic.INT, Basic.FLOAT32, Basic.FLOAT64, Basic.STRING);

    private final Body body;

    Conversions(Body body) {
        this.body = body;
    }

    /** The value as something that no other variable shares. */
    Code owned(Code value, Type type) {
        return !body.types.isMutable(type) || value.has(Code.FRESH)
                ? value
                : Api.go("copyOf", value.type(), value).with(Code.FRESH);
    }

    /** What assignment does to a value. */
    Code implicit(Code value, Type from, Type to) {
        if (from == Basic.UNTYPED_NIL) {
            return body.descriptors.zero(to);
        } else if (from.equals(to)) {
            return value;
        } else if (to.isInterface()) {
            return from.isInterface() ? betweenInterfaces(value, from, to) : intoInterface(value, from, to);
        }
        return reshaped(value, from, to);
    }

    Code explicit(Node operand, Type to) {
        Type from = operand.type();
        Types types = body.types;
        JavaType java = types.of(to);
        if (from.isString() && to.underlying() instanceof Type.Slice) {
            requireUsual(to.element());
            return Api.go(
                    to.element().basic() == Basic.UINT8 ? "fromString" : "toRunes",
                    java,
                    body.expressions.text(operand));
        }
        Code value = body.expressions.value(operand);
        if (from.isPrimitive() && to.isPrimitive()) {
            return from.basic() == Basic.BOOL ? value : Numbers.convert(value, from, to);
        } else if (to.isString() && !from.isString()) {
            return Api.go("string", java, value.primitive());
        } else if (from.underlying() instanceof Type.Slice
                && to.dereferenced().underlying() instanceof Type.Array array) {
            Code length = Literals.integer(array.length());
            boolean shares = to.underlying() instanceof Type.Pointer;
            return (array.element().isPrimitive()
                            ? Code.call(java + (shares ? ".view" : ".of"), java, value, length)
                            : Api.go(shares ? "arrayView" : "arrayOf", java, value, length))
                    .with(shares ? 0 : Code.FRESH);
        }
        Code converted = implicit(value, from, to);
        return to.isInterface() ? converted.cast(java) : converted;
    }

    private static void requireUsual(Type element) {
        if (!(element instanceof Basic) && !Selection.methodSet(element).isEmpty()) {
            throw new Untranslatable("a string cannot be converted to a slice of " + element);
        }
    }

    /** Struct types with the same fields have different classes. */
    private Code reshaped(Code value, Type from, Type to) {
        Types types = body.types;
        if (!types.isStruct(from)) {
            if (!types.of(from).equals(types.of(to))) {
                throw new Untranslatable("a " + from + " cannot be seen as a " + to + ", whose Java class is another");
            }
            return value;
        }
        Type source = types.owner(from);
        Type target = types.owner(to);
        if (source.equals(target)) {
            return value;
        }
        return body.inline(() -> {
            Place whole = Place.of(body.scope.keep("source", value), from);
            List<Code> parts = new ArrayList<>();
            for (int i = 0; i < source.fields().size(); i++) {
                Type.Field field = source.fields().get(i);
                Type wanted = target.fields().get(i).type();
                parts.add(owned(implicit(body.places.field(whole, field).read(), field.type(), wanted), wanted)
                        .assignableTo(types.of(wanted)));
            }
            return body.literals.construct(target, Code.list(parts));
        });
    }

    private Code betweenInterfaces(Code value, Type from, Type to) {
        Interfaces interfaces = body.pass.interfaces;
        JavaType java = body.types.of(to);
        if (!interfaces.adaptedTo(from).isEmpty()) {
            return fitted(unwrapped(value, from), to);
        }
        return java.equals(JavaType.OBJECT) || interfaces.isSubtype(from, to) ? value : fitted(value, to);
    }

    /** The object that an interface value stands for. */
    private Code unwrapped(Code value, Type type) {
        return body.pass.interfaces.adaptedTo(type).isEmpty()
                ? value
                : Api.call(Adapter.class, "unwrap", JavaType.OBJECT, value);
    }

    /** An object that satisfies an interface, with its Java type. */
    private Code fitted(Code value, Type contract) {
        JavaType java = body.types.of(contract);
        Class<?> wanted = java.loaded();
        Class<?> actual = value.type().loaded();
        if (wanted != null && (wanted == Object.class || actual != null && wanted.isAssignableFrom(actual))) {
            return value;
        }
        return adapted(value, contract).cast(java);
    }

    private Code adapted(Code value, Type contract) {
        return body.pass.interfaces.adaptedTo(contract).isEmpty()
                ? value
                : Code.call(body.types.of(contract) + "." + InterfaceClasses.ADAPT, JavaType.OBJECT, value);
    }

    private Code intoInterface(Code value, Type from, Type to) {
        Types types = body.types;
        types.require(from);
        body.pass.facts.add(Facts.Kind.BOXED, from);
        types.of(to);
        if (SELF_DESCRIBING.contains(from)) {
            return from.isPrimitive() ? types.toBox(value, from) : value;
        } else if (from instanceof Type.Slice || from instanceof Type.MapOf) {
            return value;
        }
        Type target = from instanceof Type.Pointer ? from.element() : from;
        boolean provided = types.libraryClass(target).isPresent();
        if (isOwnObject(from)) {
            Code present = from instanceof Type.Pointer ? withTypedNil(value, from) : value;
            return provided ? fitted(present, to) : present;
        }
        if (!provided && hasWrapper(from)) {
            return Code.create(wrapper(from), owned(value, from).assignableTo(types.of(from)));
        }
        Code operand = from.isInteger() ? value.primitive() : value.standalone();
        return fitted(Api.go("box", JavaType.OBJECT, body.descriptors.of(from), operand), to);
    }

    private Code withTypedNil(Code pointer, Type type) {
        if (pointer.has(Code.NEVER_NULL) || pointer.type().isGeneric()) {
            return pointer;
        }
        body.pass.facts.add(Facts.Kind.NIL_IN_INTERFACE, type);
        return Api.go("orTypedNil", pointer.type(), pointer, pointer.type() + ".class");
    }

    /** Whether a record, or a pointer to a struct, stands in an interface as it is. */
    private boolean isOwnObject(Type type) {
        Types types = body.types;
        Type struct = type instanceof Type.Pointer ? type.element() : type;
        return types.isStruct(struct)
                && !types.hasHolder(struct)
                && (struct == type ? !types.isMutable(struct) : types.isOwnAddress(struct));
    }

    private boolean hasWrapper(Type type) {
        return !body.pass.known.methodSet(type).isEmpty();
    }

    /** The class that gives a value its methods inside an interface. */
    private JavaType wrapper(Type type) {
        if (type instanceof Type.Pointer) {
            return body.types.classOf(type.element()).nested(TypeClasses.BY_POINTER);
        }
        JavaType own = body.types.classOf(type);
        return body.types.hasHolder(type) ? own : own.nested(TypeClasses.BY_VALUE);
    }

    /** Whether {@code instanceof} can tell the type. */
    private boolean hasOwnClass(Type type) {
        return type.isInterface()
                || SELF_DESCRIBING.contains(type)
                || isOwnObject(type) && !body.types.of(type).isGeneric();
    }

    /** Whether an interface value holds a value of the type. */
    Code holds(Code value, Type from, Type wanted) {
        body.types.require(wanted);
        JavaType java = body.types.box(wanted);
        if (wanted.isInterface() && (java.equals(JavaType.OBJECT) || body.pass.interfaces.isSubtype(from, wanted))) {
            return value.binary("!=", Code.nullOf(java), JavaType.BOOLEAN);
        }
        if (!hasOwnClass(wanted)) {
            return Api.go("is", JavaType.BOOLEAN, value, body.descriptors.of(wanted));
        }
        return candidate(value, from, wanted).binary("instanceof", Code.of(java.text(), java), JavaType.BOOLEAN);
    }

    /** An interface value as the operand of {@code instanceof} or a cast. */
    private Code candidate(Code value, Type from, Type wanted) {
        if (!wanted.isInterface()) {
            body.pass.facts.add(Facts.Kind.BOXED, wanted);
        }
        // Generic code may ask for a type that cannot be there, which javac would refuse.
        boolean possible =
                wanted.isInterface() || body.pass.known.methodSet(wanted).containsAll(Interfaces.methods(from));
        return adapted(unwrapped(possible ? value : value.cast(JavaType.OBJECT), from), wanted);
    }

    /** The value in an interface that is known to hold the type. */
    Code known(Code value, Type from, Type wanted) {
        if (wanted.isInterface()) {
            return implicit(value, from, wanted);
        } else if (!hasOwnClass(wanted)) {
            return asserted(value, from, wanted);
        }
        Code cast = body.types.fromBox(candidate(value, from, wanted).cast(body.types.box(wanted)), wanted);
        return body.pass.facts.holds(Facts.Kind.NIL_IN_INTERFACE, wanted) ? Api.go("orNull", cast.type(), cast) : cast;
    }

    /** {@code x.(T)}. */
    Code asserted(Code value, Type from, Type wanted) {
        if (!body.pass.interfaces.adaptedTo(wanted).isEmpty()) {
            Code present = Api.go("as", JavaType.OBJECT, value, body.descriptors.of(Type.ANY));
            return adapted(present, wanted).cast(body.types.of(wanted));
        }
        return body.types
                .fromBox(Api.go("as", JavaType.OBJECT, value, body.descriptors.of(wanted)), wanted)
                .with(Code.FRESH);
    }
}
