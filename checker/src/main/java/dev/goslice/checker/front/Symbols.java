package dev.goslice.checker.front;

import dev.goslice.checker.front.TypeInfo.Kind;
import dev.goslice.checker.ir.Keys;
import dev.goslice.effects.Effect;
import dev.goslice.effects.Effects;
import dev.goslice.effects.Models;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Classifies and names javac's symbols, once each per compilation. */
final class Symbols {
    final Elements elements;
    final Types types;
    private final Map<Element, Boolean> runtimePackages = new IdentityHashMap<>();
    private final Map<Element, TypeInfo> classes = new IdentityHashMap<>();
    private final Map<Element, String> memberKeys = new IdentityHashMap<>();
    private final Map<Element, Optional<Effect>> effects = new IdentityHashMap<>();
    private final Map<Element, Optional<ExecutableElement>> functions = new IdentityHashMap<>();

    Symbols(Elements elements, Types types) {
        this.elements = elements;
        this.types = types;
    }

    TypeInfo of(@Nullable TypeMirror type) {
        TypeElement element = classOf(type);
        return element == null ? TypeInfo.NONE : of(element);
    }

    @Nullable
    TypeElement classOf(@Nullable TypeMirror type) {
        if (type == null) {
            return null;
        }
        return switch (type.getKind()) {
            case DECLARED -> (TypeElement) ((DeclaredType) type).asElement();
            case TYPEVAR, WILDCARD, INTERSECTION -> classOf(types.erasure(type));
            default -> null;
        };
    }

    TypeInfo of(TypeElement element) {
        TypeInfo info = classes.get(element);
        if (info == null) {
            info = describe(element);
            classes.put(element, info);
        }
        return info;
    }

    TypeInfo ownerOf(Element member) {
        return member.getEnclosingElement() instanceof TypeElement owner ? of(owner) : TypeInfo.NONE;
    }

    /** Quicker than asking for its {@link TypeInfo}, which most classes of a build without slices never need. */
    boolean isOfRuntime(@Nullable Element element) {
        // Elements.getPackageOf throws on the members of an array.
        for (Element level = element; level != null; level = level.getEnclosingElement()) {
            if (level instanceof PackageElement home) {
                Boolean known = runtimePackages.get(home);
                if (known == null) {
                    known = isRuntimePackage(home.getQualifiedName().toString());
                    runtimePackages.put(home, known);
                }
                return known;
            }
        }
        return false;
    }

    private static boolean isRuntimePackage(String name) {
        if (!name.startsWith(Effects.RUNTIME_PACKAGE + ".")) {
            return name.equals(Effects.RUNTIME_PACKAGE);
        }
        return Effects.GO_PACKAGES.contains(
                name.substring(Effects.RUNTIME_PACKAGE.length() + 1).split("\\.")[0]);
    }

    boolean isSlice(@Nullable TypeMirror type) {
        return of(type).kind() == Kind.SLICE;
    }

    /** Whether a value of this type can neither be nor hold a slice. */
    boolean isFlat(@Nullable TypeMirror type) {
        return type != null && (type.getKind().isPrimitive() || of(type).flat());
    }

    /** The type of a generic container's elements, or of a map's values. */
    @Nullable
    TypeMirror elementType(@Nullable TypeMirror container) {
        if (container instanceof ArrayType array) {
            return array.getComponentType();
        }
        if (container instanceof TypeVariable variable) {
            return elementType(variable.getUpperBound());
        }
        if (container instanceof DeclaredType declared) {
            List<? extends TypeMirror> arguments = declared.getTypeArguments();
            return arguments.isEmpty() ? null : arguments.get(arguments.size() - 1);
        }
        return null;
    }

    String key(Element member) {
        String key = memberKeys.get(member);
        if (key == null) {
            StringBuilder name = new StringBuilder(member.getSimpleName().toString());
            if (member instanceof ExecutableElement method) {
                name.append("()");
                for (VariableElement parameter : method.getParameters()) {
                    name.append(',').append(erasedName(parameter.asType()));
                }
            }
            key = Keys.ofMember(ownerOf(member).key(), name);
            memberKeys.put(member, key);
        }
        return key;
    }

    /** A type's own {@code toString} may include its annotations. */
    private String erasedName(TypeMirror type) {
        if (type.getKind() == TypeKind.ARRAY) {
            return erasedName(((ArrayType) type).getComponentType()) + "[]";
        }
        TypeElement element = classOf(type);
        if (element != null) {
            return element.getQualifiedName().toString();
        }
        return type.getKind() == TypeKind.ERROR
                ? ((DeclaredType) type).asElement().toString()
                : type.getKind().name().toLowerCase(Locale.ROOT);
    }

    /** The method's row in the table of effects. */
    @Nullable
    Effect effect(ExecutableElement method) {
        Optional<Effect> effect = effects.get(method);
        if (effect == null) {
            String owner = ownerOf(method).runtimeName();
            String name = method.getKind() == ElementKind.CONSTRUCTOR
                    ? "new"
                    : method.getSimpleName().toString();
            effect = Optional.ofNullable(
                    owner == null
                            ? null
                            : Effects.of(owner, name, method.getParameters().size()));
            effects.put(method, effect);
        }
        return effect.orElse(null);
    }

    /** The one abstract method of a functional interface. */
    @Nullable
    ExecutableElement function(@Nullable TypeElement type) {
        if (type == null || type.getKind() != ElementKind.INTERFACE) {
            return null;
        }
        Optional<ExecutableElement> function = functions.get(type);
        if (function == null) {
            function = Optional.empty();
            if (elements.isFunctionalInterface(type)) {
                for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(type))) {
                    if (method.getModifiers().contains(Modifier.ABSTRACT)
                            && !method.getSimpleName().contentEquals("equals")) {
                        function = Optional.of(method);
                    }
                }
            }
            functions.put(type, function);
        }
        return function.orElse(null);
    }

    boolean inherits(TypeElement type, Element ancestor) {
        return type == ancestor || types.isSubtype(types.erasure(type.asType()), types.erasure(ancestor.asType()));
    }

    private TypeInfo describe(TypeElement type) {
        TypeElement topLevel = type;
        for (Element outer = type; outer != null; outer = outer.getEnclosingElement()) {
            if (outer instanceof TypeElement enclosing) {
                topLevel = enclosing;
            }
        }
        String name = elements.getBinaryName(type).toString();
        String topLevelName = topLevel.getQualifiedName().toString();
        String key = Keys.ofClass(topLevelName, name.substring(Math.min(name.length(), topLevelName.length())));
        if (isOfRuntime(type)) {
            String runtimeName = name.substring(Effects.RUNTIME_PACKAGE.length() + 1);
            return new TypeInfo(key, name, runtimeKind(runtimeName), runtimeName);
        }
        return new TypeInfo(key, name, name.startsWith("java.") ? jdkKind(type, name) : Kind.OTHER, null);
    }

    private static Kind runtimeKind(String name) {
        if (name.contains(".")) {
            return Kind.OTHER;
        }
        if (name.endsWith("Slice") || name.endsWith("Array")) {
            return name.endsWith("Slice") ? Kind.SLICE : Kind.GO_VALUE;
        }
        return switch (name) {
            case "GoMap" -> Kind.GO_MAP;
            case "GoString" -> Kind.STRING;
            default -> name.endsWith("Type") ? Kind.GO_TYPE : Kind.OTHER;
        };
    }

    private Kind jdkKind(TypeElement type, String name) {
        if (Models.isBox(name)) {
            return Kind.BOX;
        }
        return switch (name) {
            case "java.lang.String" -> Kind.STRING;
            case "java.lang.Iterable", Models.COLLECTION -> Kind.JAVA_COLLECTION;
            case Models.MAP -> Kind.JAVA_MAP;
            default -> name.startsWith("java.util.") ? inheritedKind(type) : Kind.JDK;
        };
    }

    private Kind inheritedKind(TypeElement type) {
        for (TypeMirror parent : types.directSupertypes(type.asType())) {
            Kind kind = parent.getKind() == TypeKind.DECLARED ? of(parent).kind() : Kind.JDK;
            if (kind == Kind.JAVA_COLLECTION || kind == Kind.JAVA_MAP) {
                return kind;
            }
        }
        return Kind.JDK;
    }

    /** The class that declares a field, a method or a constructor. */
    static TypeElement declaring(Element member) {
        return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
    }
}
