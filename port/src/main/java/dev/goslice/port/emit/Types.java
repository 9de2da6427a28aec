package dev.goslice.port.emit;

import dev.goslice.Chan;
import dev.goslice.GoArray;
import dev.goslice.GoMap;
import dev.goslice.GoSlice;
import dev.goslice.Ptr;
import dev.goslice.StructSlice;
import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Type;
import dev.goslice.port.go.Type.Basic;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The Java type that holds each Go type. */
final class Types {
    /** The JVM allows a constructor 255 slots, and a long takes two. */
    static final int MOST_PARAMETERS = 120;

    /** The slices whose Go type the library can tell from a field's Java type alone. */
    private static final Set<Type> EVIDENT_ELEMENTS =
            Set.of(Basic.BOOL, Basic.UINT8, Basic.INT32, Basic.INT, Basic.FLOAT64, Basic.STRING);

    private final Pass pass;
    private final Map<Type, Boolean> records = new HashMap<>();
    private final Map<Type, Optional<String>> obstacles = new HashMap<>();
    private final Map<List<Object>, JavaType> javaTypes = new HashMap<>();

    Types(Pass pass) {
        this.pass = pass;
    }

    JavaType of(Type type) {
        List<Object> key = List.of(type, pass.currentPackage());
        JavaType known = javaTypes.get(key);
        if (known == null) {
            known = obstacle(type).isPresent() ? JavaType.OBJECT : find(type);
            javaTypes.put(key, known);
        }
        return known;
    }

    private JavaType find(Type type) {
        Type underlying = type.underlying();
        if (underlying instanceof Basic basic) {
            return ofBasic(basic);
        } else if (underlying instanceof Type.Interface) {
            return pass.interfaces.javaType(type);
        } else if (underlying instanceof Type.Struct) {
            return classOf(owner(type));
        } else if (underlying instanceof Type.Signature signature) {
            return recursiveName(signature)
                    .map(pass.signatures::recursiveInterface)
                    .orElseGet(() -> pass.signatures.functionType(signature).type());
        } else if (underlying instanceof Type.Pointer) {
            return isOwnAddress(type.element()) ? of(type.element()) : JavaType.of(Ptr.class, box(type.element()));
        } else if (underlying instanceof Type.Slice) {
            return sliceOf(type.element());
        } else if (underlying instanceof Type.Array) {
            return type.element().isPrimitive()
                    ? unboxedClass(type.element(), "Array")
                    : JavaType.of(GoArray.class, box(type.element()), sliceOf(type.element()));
        } else if (underlying instanceof Type.MapOf map) {
            return JavaType.of(GoMap.class, box(map.key()), box(map.element()));
        }
        return JavaType.of(Chan.class, box(type.element()));
    }

    private static JavaType ofBasic(Basic basic) {
        return switch (basic) {
            case BOOL -> JavaType.BOOLEAN;
            case FLOAT32 -> JavaType.FLOAT;
            case FLOAT64 -> JavaType.DOUBLE;
            case STRING -> Api.GO_STRING;
            case UNTYPED_NIL -> JavaType.OBJECT;
            default -> Numbers.isWide(basic) ? JavaType.LONG : JavaType.INT;
        };
    }

    JavaType sliceOf(Type element) {
        return element.isPrimitive()
                ? unboxedClass(element, "Slice")
                : JavaType.of(isStruct(element) ? StructSlice.class : GoSlice.class, box(element));
    }

    boolean isStruct(Type type) {
        return type.underlying() instanceof Type.Struct && obstacle(type).isEmpty();
    }

    private static JavaType unboxedClass(Type element, String suffix) {
        String kind = switch (element.basic()) {
            case BOOL -> "Bool";
            case UINT8 -> "Byte";
            case INT8 -> "Int8";
            case INT16 -> "Short";
            case UINT16 -> "Uint16";
            case INT32 -> "Int";
            case UINT32 -> "Uint32";
            case FLOAT32 -> "Float";
            case FLOAT64 -> "Double";
            default -> "Long";
        };
        try {
            return JavaType.of(Class.forName("dev.goslice." + kind + suffix, false, GoSlice.class.getClassLoader()));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The Java type of the value as a type argument. */
    JavaType box(Type type) {
        Type underlying = type.underlying();
        return (underlying == Basic.UINT8 || underlying == Basic.INT8
                        ? JavaType.BYTE
                        : underlying == Basic.INT16 ? JavaType.SHORT : of(type))
                .boxed();
    }

    /** A value for a place whose Java type is {@link #box}. */
    Code toBox(Code value, Type type) {
        return type.isPrimitive() ? (type.basic().bits == 8 ? value.lowBits() : value).assignableTo(box(type)) : value;
    }

    /** The value of an expression whose Java type is {@link #box}. */
    Code fromBox(Code boxed, Type type) {
        Code value = Code.of(boxed.text(), boxed.precedence(), box(type)).with(boxed.traits());
        return type.underlying() == Basic.UINT8
                ? value.binary("&", Literals.hex(0xFF), JavaType.INT).in(Range.of(type))
                : value.in(Range.of(type));
    }

    /** An expression about which nothing is known but its Go type. */
    Code value(String text, Type type) {
        return Code.of(text, of(type)).in(Range.of(type));
    }

    /** The type whose class holds a struct's fields. After {@code type B A}, that of B is A. */
    Type owner(Type struct) {
        return struct instanceof Named named
                        && pass.library.type(named).isEmpty()
                        && named.definition().written() instanceof Named written
                ? owner(written)
                : struct;
    }

    /** Whether a named type is held as its underlying type is, with a class only for its methods. */
    boolean hasHolder(Type type) {
        return type instanceof Named && !type.isInterface() && !(isStruct(type) && owner(type) == type);
    }

    Optional<Class<?>> libraryClass(Type type) {
        Optional<Class<?>> declared = type instanceof Named named ? pass.library.type(named) : Optional.empty();
        return type.underlying() instanceof Type.Interface contract
                ? declared.or(() -> pass.known.libraryInterfaces.unnamed(contract))
                : declared;
    }

    /** The class of a named type, or of a struct or interface that has no name. */
    JavaType classOf(Type type) {
        Class<?> provided = libraryClass(type).orElse(null);
        if (provided == null) {
            return className(type).type();
        }
        if (type instanceof Named) {
            pass.facts.add(Facts.Kind.LIBRARY_TYPE, type);
        }
        return provided.getTypeParameters().length == 0
                ? JavaType.of(provided)
                : JavaType.of(provided)
                        .of(((Named) type).arguments().stream().map(this::box).toList());
    }

    ClassName className(Type type) {
        ClassName name = type instanceof Named named ? pass.naming.typeClass(named) : unnamedClass(type);
        pass.use(name, name);
        pass.reach(type, name, () -> TypeClasses.write(pass, type, pass.javaClass(name)));
        return name;
    }

    /** Such a class lives where it is first used, and is named after its first members. */
    private ClassName unnamedClass(Type type) {
        List<String> parts = new ArrayList<>();
        if (type instanceof Type.Struct struct) {
            struct.fields().forEach(field -> parts.add(field.name().text()));
        } else {
            ((Type.Interface) type)
                    .methods()
                    .forEach(method -> parts.add(method.name().text()));
        }
        String words = parts.stream().limit(3).map(Identifiers::type).collect(Collectors.joining());
        return parts.isEmpty()
                ? pass.naming.newClass(type, pass.naming.sharedPackage(), "Empty")
                : pass.naming.newClass(
                        type, pass.currentPackage(), type.isInterface() ? "Has" + words : words + "Struct");
    }

    /** Whether values of the type are objects that are changed in place, so that assignment must copy them. */
    boolean isMutable(Type type) {
        return type.isComposite() && obstacle(type).isEmpty() && !(isStruct(type) && isRecord(owner(type)));
    }

    /** Whether a pointer to the type is the object itself. Asking makes a struct a class. */
    boolean isOwnAddress(Type type) {
        changeInPlace(type);
        return isMutable(type);
    }

    void changeInPlace(Type type) {
        if (isStruct(type) && libraryClass(owner(type)).isEmpty()) {
            pass.facts.add(Facts.Kind.MUTABLE, owner(type));
            records.put(owner(type), false);
        }
    }

    private boolean isRecord(Type owner) {
        Boolean known = records.get(owner);
        if (known == null) {
            known = libraryClass(owner)
                    .map(provided -> isLibraryValue((Named) owner, provided))
                    .orElseGet(() -> canBeRecord(owner));
            records.put(owner, known);
        }
        return known;
    }

    /** A record whose methods all take a pointer, such as an error's, stands for that pointer. */
    private static boolean isLibraryValue(Named named, Class<?> provided) {
        return !named.symbol().isExported()
                || provided.isRecord()
                        && !named.definition().methods().stream().allMatch(method -> method.hasPointerReceiver());
    }

    private boolean canBeRecord(Type owner) {
        if (pass.facts.holds(Facts.Kind.MUTABLE, owner) || owner.fields().size() > MOST_PARAMETERS) {
            return false;
        }
        Set<String> methods = pass.known.methodSet(new Type.Pointer(owner)).stream()
                .map(pass.signatures::methodName)
                .collect(Collectors.toSet());
        return pass.known.methodSet(owner).size() == methods.size()
                && !isOutline(owner)
                && Naming.fields(owner.fields()).stream()
                        .allMatch(name -> !methods.contains(name)
                                && Identifiers.method(name).equals(name)
                                && !name.equals("unwrap"))
                && owner.fields().stream().allMatch(field -> fitsRecord(field.type()));
    }

    /** A record has no initializers from which the library could learn a field's type. */
    private boolean fitsRecord(Type field) {
        Type underlying = field.underlying();
        if (underlying instanceof Type.Slice) {
            return EVIDENT_ELEMENTS.contains(field.element());
        }
        return !isMutable(field) && !(underlying instanceof Type.MapOf) && !(underlying instanceof Type.Chan);
    }

    /** Whether only the exported parts of a type are written, because its package is not translated. */
    static boolean isOutline(Type type) {
        return type instanceof Named named
                && !named.symbol().isUniversal()
                && named.symbol().owner().listing().bodiless();
    }

    /** Throws unless values of the type can be translated. */
    void require(Type type) {
        obstacle(type).ifPresent(reason -> {
            throw new Untranslatable(reason);
        });
    }

    Optional<String> obstacle(Type type) {
        Optional<String> known = obstacles.get(type);
        if (known == null) {
            Type underlying = type.underlying();
            if (underlying == Basic.COMPLEX64 || underlying == Basic.COMPLEX128) {
                known = Optional.of("complex numbers are not translated");
            } else if (underlying == Basic.POINTER) {
                known = Optional.of("unsafe is not translated");
            } else if (underlying == Basic.INVALID_TYPE
                    || type instanceof Type.Parameter
                    || type instanceof Type.Tuple) {
                known = Optional.of("the type of this expression is not known");
            } else {
                boolean endless = type instanceof Named
                        && !(underlying instanceof Type.Signature)
                        && parts(type).stream().anyMatch(part -> mentions(part, type, new HashSet<>()));
                known = endless
                        ? Optional.of(
                                type + " contains itself other than through a struct, which Java's types cannot say")
                        : Optional.empty();
            }
            obstacles.put(type, known);
        }
        return known;
    }

    /** Whether the Java type of the first would be written with that of the second. */
    private static boolean mentions(Type type, Type wanted, Set<Type> seen) {
        boolean ownInterface = type instanceof Named
                && type.underlying() instanceof Type.Signature
                && recursiveName(type.signature()).isPresent();
        return type == wanted
                || !ownInterface
                        && seen.add(type)
                        && parts(type).stream().anyMatch(part -> mentions(part, wanted, seen));
    }

    /** The named function type that has this signature and occurs in it, as a lexer's state function does. */
    static Optional<Named> recursiveName(Type.Signature signature) {
        List<Type> found = new ArrayList<>(parts(signature));
        for (int i = 0; i < found.size(); i++) {
            if (found.get(i) instanceof Named named && named.underlying().equals(signature)) {
                return Optional.of(named);
            }
            parts(found.get(i)).stream().filter(part -> !found.contains(part)).forEach(found::add);
        }
        return Optional.empty();
    }

    private static List<Type> parts(Type type) {
        Type underlying = type.underlying();
        if (underlying instanceof Type.Signature signature) {
            List<Type> parts = new ArrayList<>(signature.parameters());
            parts.addAll(signature.results());
            return parts;
        } else if (underlying instanceof Type.MapOf map) {
            return List.of(map.key(), map.element());
        }
        boolean container = underlying instanceof Type.Slice
                || underlying instanceof Type.Array
                || underlying instanceof Type.Pointer
                || underlying instanceof Type.Chan;
        return container ? List.of(type.element()) : List.of();
    }
}
