package dev.goslice.checker.front;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.Trees;
import dev.goslice.internal.Layout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * The size that a class has as a struct on amd64. This class only reads the Go type of each field from its
 * declaration, where the runtime reads it from a loaded class. {@link Layout} then places the fields for both.
 */
final class StructSizes {
    private static final int WORD = 8;

    /** A class that nests deeper than this contains itself, and is no struct. */
    private static final int DEEPEST_NESTING = 8;

    /** By the name of an annotation, or by how that of a slice's or array's class begins. */
    private static final Map<String, Integer> NARROW = Map.of(
            "Bool", 1, "Byte", 1, "Int8", 1, "Uint8", 1, "Short", 2, "Int16", 2, "Uint16", 2, "Int", 4, "Uint32", 4,
            "Float", 4);

    private final Symbols symbols;
    private final Trees trees;
    private final Map<TypeElement, Layout> known = new HashMap<>();

    StructSizes(Symbols symbols, Trees trees) {
        this.symbols = symbols;
        this.trees = trees;
    }

    long of(TypeElement type) {
        return ofStruct(type, 0).size();
    }

    /** Whether a field holds one of the program's structs by value, as it does unless it is marked as a pointer. */
    static boolean isNested(Symbols symbols, Element field) {
        return isStructClass(symbols, symbols.classOf(field.asType())) && annotation(symbols, field, "Pointer") == null;
    }

    private static boolean isStructClass(Symbols symbols, @Nullable TypeElement type) {
        return type != null
                && (type.getKind() == ElementKind.CLASS || type.getKind() == ElementKind.RECORD)
                && symbols.of(type).kind() == TypeInfo.Kind.OTHER
                && symbols.of(type).runtimeName() == null;
    }

    /** Whether it is a struct of the program or of the library, or a class that one of the library's extends. */
    private boolean hasFields(TypeElement type) {
        return isStructClass(symbols, type)
                || symbols.of(type).runtimeName() != null
                        && type.getKind() != ElementKind.INTERFACE
                        && (type.getKind() == ElementKind.RECORD
                                || !type.getModifiers().contains(Modifier.PUBLIC)
                                || annotation(symbols, type, "GoName") != null);
    }

    private static @Nullable AnnotationMirror annotation(Symbols symbols, Element element, String runtimeName) {
        for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
            if (runtimeName.equals(symbols.of(annotation.getAnnotationType()).runtimeName())) {
                return annotation;
            }
        }
        return null;
    }

    private @Nullable Object annotationValue(Element element, String runtimeName) {
        AnnotationMirror annotation = annotation(symbols, element, runtimeName);
        if (annotation != null) {
            for (AnnotationValue value : annotation.getElementValues().values()) {
                return value.getValue();
            }
        }
        return null;
    }

    private Layout ofStruct(TypeElement type, int depth) {
        Layout layout = known.get(type);
        if (layout == null) {
            layout = Layout.ofStruct(ofFields(type, depth));
            known.put(type, layout);
        }
        return layout;
    }

    /** Those of the superclasses come first. */
    private List<Layout> ofFields(TypeElement type, int depth) {
        TypeElement parent = symbols.classOf(type.getSuperclass());
        List<Layout> fields = parent != null && hasFields(parent) ? ofFields(parent, depth) : new ArrayList<>();
        for (Element field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
            boolean outside =
                    field.getModifiers().contains(Modifier.TRANSIENT) && annotation(symbols, type, "GoName") != null;
            if (!field.getModifiers().contains(Modifier.STATIC) && !outside) {
                fields.add(ofField(field, type, depth));
            }
        }
        return fields;
    }

    private Layout ofField(Element field, TypeElement owner, int depth) {
        TypeMirror type = field.asType();
        if (symbols.classOf(type) == owner || annotation(symbols, field, "Pointer") != null && !symbols.isSlice(type)) {
            return scalar(WORD);
        }
        String name = symbols.of(type).runtimeName();
        if (name != null && name.endsWith("Array")) {
            Layout element = ofElement((DeclaredType) type, depth);
            return new Layout(element.size() * lengthOf(field, owner), element.alignment());
        }
        if (type.getKind().isPrimitive()) {
            for (AnnotationMirror annotation : field.getAnnotationMirrors()) {
                String mark = symbols.of(annotation.getAnnotationType()).runtimeName();
                if (mark != null && NARROW.containsKey(mark)) {
                    return scalar(NARROW.get(mark));
                }
            }
            if (annotationValue(field, "As") instanceof DeclaredType holder
                    && typeOfConstant(holder) instanceof DeclaredType goType
                    && goType.getTypeArguments().size() == 2) {
                return ofElement(goType, depth);
            }
        }
        return ofType(type, depth);
    }

    private static @Nullable TypeMirror typeOfConstant(DeclaredType holder) {
        VariableElement goType = constant(holder.asElement(), "TYPE");
        return goType == null ? null : goType.asType();
    }

    /** For an unboxed array, or for a type whose arguments are an element and its slice. */
    private Layout ofElement(DeclaredType type, int depth) {
        List<? extends TypeMirror> arguments = type.getTypeArguments();
        String name =
                symbols.of(arguments.size() == 2 ? arguments.get(1) : type).runtimeName();
        if (arguments.size() == 2 && (name == null || name.equals("GoSlice") || name.equals("StructSlice"))) {
            return ofType(arguments.get(0), depth);
        }
        return scalar(NARROW.getOrDefault(String.valueOf(name).replaceFirst("Slice$|Array$", ""), WORD));
    }

    /** From {@code @Length}, or the last argument of an initializer such as {@code array(BYTE, 16)}; 1 if unknown. */
    private long lengthOf(Element field, TypeElement owner) {
        Object length = annotationValue(field, "Length");
        if (trees.getTree(field) instanceof VariableTree declaration
                && declaration.getInitializer() instanceof MethodInvocationTree call
                && !call.getArguments().isEmpty()) {
            Tree last = call.getArguments().get(call.getArguments().size() - 1);
            if (last instanceof LiteralTree literal) {
                length = literal.getValue();
            } else if (last instanceof IdentifierTree identifier) {
                VariableElement named = constant(owner, identifier.getName());
                length = named == null ? length : named.getConstantValue();
            }
        }
        return length instanceof Number number ? number.longValue() : 1;
    }

    /** The field of this name in a class or in one around it. */
    private static @Nullable VariableElement constant(Element type, CharSequence name) {
        for (Element scope = type; scope instanceof TypeElement; scope = scope.getEnclosingElement()) {
            for (VariableElement field : ElementFilter.fieldsIn(scope.getEnclosedElements())) {
                if (field.getSimpleName().contentEquals(name)) {
                    return field;
                }
            }
        }
        return null;
    }

    private Layout ofType(TypeMirror mirror, int depth) {
        TypeElement type = symbols.classOf(mirror);
        if (type != null
                && depth < DEEPEST_NESTING
                && hasFields(type)
                && !type.getModifiers().contains(Modifier.ABSTRACT)) {
            return ofStruct(type, depth + 1);
        }
        TypeInfo.Kind kind = symbols.of(mirror).kind();
        return scalar(
                switch (kind == TypeInfo.Kind.BOX
                        ? symbols.types.unboxedType(mirror).getKind()
                        : mirror.getKind()) {
                    case BOOLEAN, BYTE -> 1;
                    case SHORT, CHAR -> 2;
                    case INT, FLOAT -> 4;
                    case TYPEVAR -> Layout.INTERFACE_WORDS * WORD;
                    case DECLARED -> wordsOf(kind, type) * WORD;
                    default -> WORD;
                });
    }

    private int wordsOf(TypeInfo.Kind kind, @Nullable TypeElement type) {
        return switch (kind) {
            case SLICE -> Layout.SLICE_WORDS;
            case STRING -> Layout.STRING_WORDS;
            default -> isGoInterface(type) ? Layout.INTERFACE_WORDS : 1;
        };
    }

    private boolean isGoInterface(@Nullable TypeElement type) {
        if (type == null || type.getKind() != ElementKind.INTERFACE) {
            return type != null && type.getQualifiedName().contentEquals("java.lang.Object");
        }
        return annotationValue(type, "GoName") instanceof String goName
                ? !goName.startsWith("func(")
                : type.getAnnotation(FunctionalInterface.class) == null;
    }

    private static Layout scalar(int size) {
        return Layout.ofScalar(size, WORD);
    }
}
