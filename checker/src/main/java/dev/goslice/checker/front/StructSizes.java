package dev.goslice.checker.front;

import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The size that a class has as a struct on amd64. */
final class StructSizes {
    private static final int WORD = 8;

    /** A class that nests deeper than this contains itself, and is no struct. */
    private static final int DEEPEST_NESTING = 8;

    private final Symbols symbols;
    private final Map<TypeElement, Layout> known = new HashMap<>();

    private record Layout(long size, long alignment) {}

    StructSizes(Symbols symbols) {
        this.symbols = symbols;
    }

    long of(TypeElement type) {
        return ofStruct(type, 0).size();
    }

    /** Whether a field holds a struct by value, as it does unless it is marked as a pointer. */
    static boolean isNested(Symbols symbols, Element field) {
        return isStructClass(symbols, symbols.classOf(field.asType())) && annotation(symbols, field, "Pointer") == null;
    }

    private static boolean isStructClass(Symbols symbols, @Nullable TypeElement type) {
        return type != null
                && (type.getKind() == ElementKind.CLASS || type.getKind() == ElementKind.RECORD)
                && symbols.of(type).kind() == TypeInfo.Kind.OTHER
                && symbols.of(type).runtimeName() == null;
    }

    private static @Nullable AnnotationMirror annotation(Symbols symbols, Element field, String runtimeName) {
        for (AnnotationMirror annotation : field.getAnnotationMirrors()) {
            if (runtimeName.equals(symbols.of(annotation.getAnnotationType()).runtimeName())) {
                return annotation;
            }
        }
        return null;
    }

    private Layout ofStruct(TypeElement type, int depth) {
        Layout layout = known.get(type);
        if (layout == null) {
            Layout fields = ofFields(type, depth);
            layout = new Layout(roundUp(fields.size(), fields.alignment()), fields.alignment());
            known.put(type, layout);
        }
        return layout;
    }

    /** Those of the superclasses come first. */
    private Layout ofFields(TypeElement type, int depth) {
        TypeElement parent = symbols.classOf(type.getSuperclass());
        Layout total = isStructClass(symbols, parent) ? ofFields(parent, depth) : new Layout(0, 1);
        for (Element field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
            if (!field.getModifiers().contains(Modifier.STATIC)) {
                Layout layout = ofField(field, type, depth);
                total = new Layout(
                        roundUp(total.size(), layout.alignment()) + layout.size(),
                        Math.max(total.alignment(), layout.alignment()));
            }
        }
        return total;
    }

    private Layout ofField(Element field, TypeElement owner, int depth) {
        if (symbols.classOf(field.asType()) == owner
                || annotation(symbols, field, "Pointer") != null && !symbols.isSlice(field.asType())) {
            return new Layout(WORD, WORD);
        }
        AnnotationMirror length = annotation(symbols, field, "Length");
        if (length != null
                && field.asType() instanceof DeclaredType array
                && !array.getTypeArguments().isEmpty()) {
            Layout element = ofType(array.getTypeArguments().get(0), depth);
            long count = 1;
            for (AnnotationValue value : length.getElementValues().values()) {
                count = value.getValue() instanceof Integer given ? given : count;
            }
            return new Layout(element.size() * count, element.alignment());
        }
        return ofType(field.asType(), depth);
    }

    private Layout ofType(TypeMirror mirror, int depth) {
        TypeElement type = symbols.classOf(mirror);
        if (depth < DEEPEST_NESTING && isStructClass(symbols, type)) {
            return ofStruct(type, depth + 1);
        }
        TypeInfo info = symbols.of(mirror);
        long size = switch (info.kind() == TypeInfo.Kind.BOX
                ? symbols.types.unboxedType(type.asType()).getKind()
                : mirror.getKind()) {
            case BOOLEAN, BYTE -> 1;
            case SHORT, CHAR -> 2;
            case INT, FLOAT -> 4;
            case DECLARED, TYPEVAR ->
                info.kind() == TypeInfo.Kind.SLICE
                        ? 3 * WORD
                        : info.kind() == TypeInfo.Kind.STRING || isGoInterface(type) ? 2 * WORD : WORD;
            default -> WORD;
        };
        return new Layout(size, Math.min(size, WORD));
    }

    private static boolean isGoInterface(TypeElement type) {
        return type.getKind() == ElementKind.INTERFACE
                ? type.getAnnotation(FunctionalInterface.class) == null
                : type.getQualifiedName().contentEquals("java.lang.Object");
    }

    private static long roundUp(long size, long alignment) {
        return (size + alignment - 1) / alignment * alignment;
    }
}
