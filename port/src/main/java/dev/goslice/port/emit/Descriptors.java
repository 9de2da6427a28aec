package dev.goslice.port.emit;

import dev.goslice.GoError;
import dev.goslice.GoString;
import dev.goslice.GoType;
import dev.goslice.SpecializedType;
import dev.goslice.port.go.Type;
import dev.goslice.port.go.Type.Basic;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import java.util.List;

/** The expressions that describe a Go type to the library, and those that give its zero value. */
final class Descriptors {
    private static final int DEEPEST_INFERRED = 2;
    private static final int MOST_INFERRED = 16;

    private final Pass pass;

    Descriptors(Pass pass) {
        this.pass = pass;
    }

    /** The Java type of what {@link #of} gives. */
    JavaType javaType(Type type) {
        Types types = pass.types;
        return type.isPrimitive() || types.isStruct(type)
                ? JavaType.of(SpecializedType.class, types.box(type), types.sliceOf(type))
                : JavaType.of(GoType.class, types.box(type));
    }

    String of(Type type) {
        Types types = pass.types;
        if (types.obstacle(type).isPresent() || types.of(type).equals(JavaType.OBJECT)) {
            return Api.GO.field("ANY");
        } else if (types.hasHolder(type)) {
            return types.classOf(type) + ".TYPE";
        } else if (type.isInterface()) {
            return types.of(type).loaded() == GoError.class ? Api.GO.field("ERROR") : byClass("interfaceType", type);
        }
        return ofUnderlying(type);
    }

    String ofUnderlying(Type type) {
        Types types = pass.types;
        Type underlying = type.underlying();
        if (underlying instanceof Basic basic) {
            return Api.GO.field(basic == Basic.STRING ? "GO_STRING" : basic == Basic.UINT8 ? "BYTE" : basic.name());
        } else if (underlying instanceof Type.Struct) {
            return call("struct", classLiteral(type));
        } else if (underlying instanceof Type.Signature) {
            return byClass("funcType", underlying);
        } else if (underlying instanceof Type.Slice) {
            return Code.call(withElement("sliceType", type.element(), 0), JavaType.OBJECT, of(type.element()))
                    .text();
        } else if (underlying instanceof Type.Chan) {
            return call("chanType", of(type.element()));
        } else if (underlying instanceof Type.MapOf map) {
            return call("mapType", of(map.key()), of(map.element()));
        } else if (underlying instanceof Type.Array array) {
            return array.element().isPrimitive()
                    ? types.of(type) + ".type(" + of(array.element()) + ", " + length(array) + ")"
                    : call("arrayType", of(array.element()), length(array));
        }
        Type target = type.element();
        if (!types.isOwnAddress(target)) {
            return call("ptrType", of(target));
        }
        return call(
                "pointerTo", types.isStruct(target) && !types.hasHolder(target) ? classLiteral(target) : of(target));
    }

    /**
     * A function of the library's for slices of a type, which takes so many elements. The type is written out if javac
     * could take minutes to infer it: if it is deeply nested, or if many elements may be generic calls themselves.
     */
    String withElement(String function, Type element, int count) {
        JavaType java = pass.types.box(element);
        boolean deep = java.text().chars().filter(c -> c == '<').count() > DEEPEST_INFERRED;
        boolean many = count > MOST_INFERRED && !element.isPrimitive() && !element.isString();
        return (deep || many) && !pass.types.isStruct(element)
                ? Api.GO + ".<" + java + ">" + function
                : Api.GO.method(function);
    }

    private String classLiteral(Type struct) {
        JavaType type = pass.types.of(struct);
        if (type.isGeneric()) {
            throw new Untranslatable(struct + " is generic in the library, and cannot be an element there");
        }
        return type + ".class";
    }

    private String byClass(String factory, Type type) {
        JavaType java = pass.types.of(type);
        String arguments = java.raw() + ".class, " + Literals.string(type.toString());
        return java.isGeneric()
                ? Api.GO + ".<" + java + ">" + factory + "(" + arguments + ")"
                : call(factory, arguments);
    }

    private static String call(String factory, Object... arguments) {
        return Api.go(factory, JavaType.OBJECT, arguments).text();
    }

    private static Code length(Type.Array array) {
        return Literals.integer(array.length());
    }

    Code zero(Type type) {
        Types types = pass.types;
        JavaType java = types.of(type);
        Type underlying = type.underlying();
        if (types.obstacle(type).isPresent()) {
            return Code.nullOf(java);
        } else if (type.isInteger()) {
            return Literals.integer(0);
        } else if (type.isFloat()) {
            return Code.of(underlying == Basic.FLOAT32 ? "0f" : "0.0", java).with(Code.STABLE);
        } else if (underlying == Basic.BOOL) {
            return Literals.bool(false);
        } else if (underlying == Basic.STRING) {
            return Code.of(JavaType.of(GoString.class) + ".EMPTY", java).with(Code.STABLE);
        } else if (underlying instanceof Type.Slice) {
            return Api.go("nil", java, of(type.element()));
        } else if (underlying instanceof Type.Chan) {
            return Api.go("nilChan", java, of(type.element()));
        } else if (underlying instanceof Type.MapOf map) {
            return Api.go("nilMap", java, of(map.key()), of(map.element()));
        } else if (underlying instanceof Type.Array array) {
            return zeroArray(array, java).with(Code.FRESH);
        }
        return underlying instanceof Type.Struct ? zeroStruct(types.owner(type), java) : Code.nullOf(java);
    }

    private Code zeroArray(Type.Array array, JavaType java) {
        Type element = array.element();
        if (!element.isPrimitive()) {
            return Api.go("array", java, of(element), length(array));
        }
        boolean usual = element instanceof Basic basic && (basic.bits < Long.SIZE || basic == Basic.INT);
        return usual
                ? Code.call(java + ".zero", java, length(array))
                : Code.call(java + ".zero", java, of(element), length(array));
    }

    private Code zeroStruct(Type owner, JavaType java) {
        Class<?> provided = java.loaded();
        if (provided != null && provided.isRecord()) {
            return pass.library.field(provided, "ZERO", true).isPresent()
                    ? Code.of(java + ".ZERO", java)
                    : Api.go("zero", java, java + ".class");
        }
        if (provided != null
                && List.of(provided.getConstructors()).stream().allMatch(each -> each.getParameterCount() > 0)) {
            throw new Untranslatable("the library has no zero value for " + owner);
        }
        if (provided != null || pass.types.isMutable(owner)) {
            pass.use(StructClasses.constructors(owner), provided == null ? pass.types.className(owner) : Api.GO);
            return Code.create(java);
        }
        return Code.create(
                java, owner.fields().stream().map(field -> zero(field.type())).toArray());
    }

    /** Whether Java's default for a field is the zero value. */
    boolean isDefault(Type type) {
        return type.isPrimitive() || zero(type).has(Code.NEEDS_TARGET);
    }
}
