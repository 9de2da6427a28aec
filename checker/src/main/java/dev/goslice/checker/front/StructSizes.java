package dev.goslice.checker.front;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** The size that a class has as a struct on amd64. */
final class StructSizes {
    private static final int WORD = 8;

    /** A class that nests deeper than this contains itself, and is no struct. */
    private static final int DEEPEST_NESTING = 8;

    private final Symbols symbols;

    private record Layout(long size, long alignment) {}

    StructSizes(Symbols symbols) {
        this.symbols = symbols;
    }

    long of(TypeElement type) {
        return ofStruct(type, 0).size();
    }

    /** Whether a field holds a struct by value, as it does unless it is marked as a pointer. */
    static boolean isNested(Symbols symbols, Element field) {
        TypeElement type = symbols.classOf(field.asType());
        if (type == null
                || type.getKind() != ElementKind.CLASS && type.getKind() != ElementKind.RECORD
                || symbols.of(type).kind() != TypeInfo.Kind.OTHER
                || symbols.of(type).runtimeName() != null) {
            return false;
        }
        for (AnnotationMirror annotation : field.getAnnotationMirrors()) {
            if ("Pointer".equals(symbols.of(annotation.getAnnotationType()).runtimeName())) {
                return false;
            }
        }
        return true;
    }

    private Layout ofStruct(TypeElement type, int depth) {
        long size = 0;
        long alignment = 1;
        for (Element field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
            if (!field.getModifiers().contains(Modifier.STATIC)) {
                Layout layout = ofField(field, type, depth);
                size = roundUp(size, layout.alignment()) + layout.size();
                alignment = Math.max(alignment, layout.alignment());
            }
        }
        return new Layout(roundUp(size, alignment), alignment);
    }

    private Layout ofField(Element field, TypeElement owner, int depth) {
        TypeElement type = symbols.classOf(field.asType());
        if (type != null && type != owner && depth < DEEPEST_NESTING && isNested(symbols, field)) {
            return ofStruct(type, depth + 1);
        }
        long size = switch (field.asType().getKind()) {
            case BOOLEAN, BYTE -> 1;
            case SHORT, CHAR -> 2;
            case INT, FLOAT -> 4;
            default ->
                switch (symbols.of(field.asType()).kind()) {
                    case SLICE -> 3 * WORD;
                    case STRING -> 2 * WORD;
                    default -> WORD;
                };
        };
        return new Layout(size, Math.min(size, WORD));
    }

    private static long roundUp(long size, long alignment) {
        return (size + alignment - 1) / alignment * alignment;
    }
}
