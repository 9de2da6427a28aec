package dev.goslice.checker.slips;

import dev.goslice.effects.Effects;
import java.util.IdentityHashMap;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Names and classifies the classes of a compilation, once each. */
public final class Classes {
    private static final String LIBRARY_PREFIX = Effects.RUNTIME_PACKAGE + ".";

    private static final Info NONE = new Info("", Family.FOREIGN);

    final Types types;
    private final Elements elements;
    private final Map<Element, Info> known = new IdentityHashMap<>();

    /**
     * @param name for a class of the library its binary name without the package, as in {@code Bytes$Buffer}; for any
     *     other its qualified name, with a leading dot if it has no package
     */
    record Info(String name, Family family) {}

    public Classes(Elements elements, Types types) {
        this.elements = elements;
        this.types = types;
    }

    public Family family(@Nullable TypeMirror type) {
        return info(of(type)).family();
    }

    public String name(@Nullable TypeMirror type) {
        return info(of(type)).name();
    }

    public static @Nullable TypeElement of(@Nullable TypeMirror type) {
        if (type == null) {
            return null;
        }
        if (type.getKind() == TypeKind.TYPEVAR) {
            return of(((TypeVariable) type).getUpperBound());
        }
        return type.getKind() == TypeKind.DECLARED ? (TypeElement) ((DeclaredType) type).asElement() : null;
    }

    /** Whether an element is a class that belongs neither to the library nor to the JDK. */
    boolean isUsers(@Nullable Element type) {
        Info info = info(type);
        return info != NONE && info.family() == Family.FOREIGN && !info.name().startsWith("java.");
    }

    /** Whether a class, or one that it extends or implements, has this {@link #name}. */
    public boolean inherits(@Nullable TypeMirror type, String ancestor) {
        TypeElement element = of(type);
        if (element == null) {
            return false;
        }
        for (TypeMirror implemented : element.getInterfaces()) {
            if (inherits(implemented, ancestor)) {
                return true;
            }
        }
        return name(type).equals(ancestor) || inherits(element.getSuperclass(), ancestor);
    }

    /** Whether a class has an {@code equals} other than {@code Object}'s. */
    public boolean overridesEquals(@Nullable TypeElement type) {
        if (type == null || info(type).name().equals("java.lang.Object")) {
            return false;
        }
        for (Element member : type.getEnclosedElements()) {
            if (member instanceof ExecutableElement method
                    && method.getSimpleName().contentEquals("equals")
                    && method.getParameters().size() == 1) {
                return true;
            }
        }
        return overridesEquals(of(type.getSuperclass()));
    }

    /** Whether a declaration, or the type that it declares, has an annotation of this simple name. */
    public static boolean isAnnotated(@Nullable Element declaration, String annotation) {
        if (declaration == null) {
            return false;
        }
        TypeMirror type =
                declaration instanceof ExecutableElement method ? method.getReturnType() : declaration.asType();
        return has(declaration.getAnnotationMirrors(), annotation) || has(type.getAnnotationMirrors(), annotation);
    }

    public static boolean has(Iterable<? extends AnnotationMirror> annotations, String name) {
        for (AnnotationMirror annotation : annotations) {
            if (annotation.getAnnotationType().asElement().getSimpleName().contentEquals(name)) {
                return true;
            }
        }
        return false;
    }

    Info info(@Nullable Element element) {
        if (!(element instanceof TypeElement type)) {
            return NONE;
        }
        Info info = known.get(type);
        if (info == null) {
            info = describe(elements.getBinaryName(type).toString());
            known.put(type, info);
        }
        return info;
    }

    private static Info describe(String binaryName) {
        if (binaryName.startsWith(LIBRARY_PREFIX)) {
            int dot = binaryName.indexOf('.', LIBRARY_PREFIX.length());
            if (dot < 0 || Effects.GO_PACKAGES.contains(binaryName.substring(LIBRARY_PREFIX.length(), dot))) {
                String name = binaryName.substring(binaryName.lastIndexOf('.') + 1);
                return new Info(name, dot < 0 ? familyOf(name) : Family.LIBRARY);
            }
        }
        return new Info(binaryName.indexOf('.') < 0 ? "." + binaryName : binaryName, Family.FOREIGN);
    }

    private static Family familyOf(String name) {
        if (name.endsWith("Slice")) {
            return Family.SLICE;
        }
        if (name.endsWith("Array")) {
            return Family.ARRAY;
        }
        return switch (name) {
            case "GoMap" -> Family.MAP;
            case "GoString" -> Family.STRING;
            default -> Family.LIBRARY;
        };
    }
}
