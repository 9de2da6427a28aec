package dev.goslice.port.go;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A Go type. Types are equal when Go calls them identical, and print as Go's {@code %T} does. */
public sealed interface Type
        permits Named,
                Type.Basic,
                Type.Pointer,
                Type.Slice,
                Type.Array,
                Type.MapOf,
                Type.Chan,
                Type.Signature,
                Type.Struct,
                Type.Interface,
                Type.Tuple,
                Type.Parameter {
    Type ANY = new Interface(List.of());

    default Type underlying() {
        return this;
    }

    default boolean isInteger() {
        return underlying() instanceof Basic basic && basic.bits > 0;
    }

    default boolean isFloat() {
        return underlying() == Basic.FLOAT32 || underlying() == Basic.FLOAT64;
    }

    default boolean isString() {
        return underlying() == Basic.STRING;
    }

    default boolean isInterface() {
        return underlying() instanceof Interface;
    }

    /** Whether Java holds values of this type in a primitive. */
    default boolean isPrimitive() {
        return isInteger() || isFloat() || underlying() == Basic.BOOL;
    }

    /** Whether this is a struct or an array. */
    default boolean isComposite() {
        return underlying() instanceof Struct || underlying() instanceof Array;
    }

    /** What a pointer points to; any other type is returned as it is. */
    default Type dereferenced() {
        return underlying() instanceof Pointer pointer ? pointer.element : this;
    }

    /** The element of a slice, array, map, channel or pointer. */
    default Type element() {
        if (underlying() == this) {
            throw new IllegalStateException(this + " has no element");
        }
        return underlying().element();
    }

    default Basic basic() {
        return (Basic) underlying();
    }

    default Signature signature() {
        return (Signature) underlying();
    }

    default List<Field> fields() {
        return ((Struct) underlying()).fields;
    }

    enum Basic implements Type {
        BOOL(0, false),
        INT(64, true),
        INT8(8, true),
        INT16(16, true),
        INT32(32, true),
        INT64(64, true),
        UINT(64, false),
        UINT8(8, false),
        UINT16(16, false),
        UINT32(32, false),
        UINT64(64, false),
        UINTPTR(64, false),
        FLOAT32(0, true),
        FLOAT64(0, true),
        COMPLEX64(0, true),
        COMPLEX128(0, true),
        STRING(0, false),
        /** {@code unsafe.Pointer}. */
        POINTER(0, false),
        UNTYPED_NIL(0, false),
        INVALID_TYPE(0, false);

        /** The width of an integer, and 0 for other types. */
        public final int bits;

        public final boolean signed;

        Basic(int bits, boolean signed) {
            this.bits = bits;
            this.signed = signed;
        }

        @Override
        public String toString() {
            return this == POINTER ? "unsafe.Pointer" : name().toLowerCase(Locale.ROOT);
        }
    }

    record Pointer(Type element) implements Type {
        @Override
        public String toString() {
            return "*" + element;
        }
    }

    record Slice(Type element) implements Type {
        @Override
        public String toString() {
            return "[]" + element;
        }
    }

    record Array(long length, Type element) implements Type {
        @Override
        public String toString() {
            return "[" + length + "]" + element;
        }
    }

    record MapOf(Type key, Type element) implements Type {
        @Override
        public String toString() {
            return "map[" + key + "]" + element;
        }
    }

    /** A channel. Its direction matters only to Go's compiler. */
    record Chan(Type element) implements Type {
        @Override
        public String toString() {
            return "chan " + element;
        }
    }

    /** A function type. The last parameter of a variadic one is a slice. */
    record Signature(List<Type> parameters, List<Type> results, boolean variadic) implements Type {
        @Override
        public String toString() {
            String inputs = join(parameters, ", ");
            if (variadic) {
                Type last = parameters.get(parameters.size() - 1);
                inputs = inputs.substring(0, inputs.length() - last.toString().length()) + "..."
                        + (last instanceof Slice slice ? slice.element : last);
            }
            String outputs = results.size() > 1 ? "(" + join(results, ", ") + ")" : join(results, "");
            return ("func(" + inputs + ") " + outputs).strip();
        }
    }

    record Field(MemberName name, Type type, boolean embedded, String tag) {
        @Override
        public String toString() {
            return (embedded ? "" : name.text() + " ") + type;
        }
    }

    record Struct(List<Field> fields) implements Type {
        @Override
        public String toString() {
            return fields.isEmpty() ? "struct {}" : "struct { " + join(fields, "; ") + " }";
        }
    }

    record Method(MemberName name, Signature signature) {
        @Override
        public String toString() {
            return name.text() + signature.toString().substring("func".length());
        }
    }

    /** An interface with all its methods, embedded ones too, in order of their names. */
    record Interface(List<Method> methods) implements Type {
        @Override
        public String toString() {
            return methods.isEmpty() ? "interface {}" : "interface { " + join(methods, "; ") + " }";
        }
    }

    /** The results of a call that has none or several. */
    record Tuple(List<Type> parts) implements Type {}

    /** A type parameter. The example is a type that satisfies its constraint. */
    record Parameter(int id, String name, Lazy<Type> example) implements Type {
        @Override
        public String toString() {
            return name;
        }
    }

    private static String join(List<?> parts, String separator) {
        return parts.stream().map(Object::toString).collect(Collectors.joining(separator));
    }
}
