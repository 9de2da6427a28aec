package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What slices, arrays, maps and strings hold, and which expressions read it. */
public final class Contents {
    static final Set<String> UNSIGNED_TYPES = Set.of("UINT", "UINT64", "UINTPTR");

    private static final Set<String> READS = Set.of("get", "at", "ref");

    /** How far a container is followed back in search of its element type. */
    private static final int LONGEST_SEARCH = 64;

    private final Code code;
    private final Map<Node, NumberType> searched = new IdentityHashMap<>();

    Contents(Code code) {
        this.code = code;
    }

    /**
     * The container or string that a node reads an element or a map's value of: by index or key, as the variable of a
     * range loop, as the value of a step of {@code range()} or of a lookup, or as the parameter of a function that the library calls with elements.
     */
    public @Nullable Node containerOf(Node node) {
        if (node.isLoopVariable()) {
            Node ranged = node.parent.child(1);
            return ranged.family() == Family.SLICE || ranged.family() == Family.ARRAY ? ranged : null;
        }
        if (node.kind == Kind.VARIABLE && node.parent.kind == Kind.LAMBDA_EXPRESSION) {
            return passedFrom(node);
        }
        if (node.calls("Slices", "min") || node.calls("Slices", "max")) {
            return node.arguments().get(0);
        }
        Node receiver = node.receiver();
        if (receiver == null) {
            return null;
        }
        if (READS.contains(node.name())) {
            return asContainer(receiver);
        }
        return node.name().equals("value") || node.name().equals("getValue") ? behind(receiver) : null;
    }

    private static @Nullable Node passedFrom(Node parameter) {
        Node lambda = parameter.parent;
        Node call = lambda.parent;
        if (!call.name().equals("forEach") && !call.owner().equals("Slices")
                || !call.isCall()
                || call.operands().isEmpty()) {
            return null;
        }
        Node container = asContainer(call.operands().get(0));
        boolean last = lambda.child(lambda.children.size() - 2) == parameter;
        boolean twoSources = call.operands().size() > 2;
        return container == null || twoSources || container.family() == Family.MAP && !last ? null : container;
    }

    /** The container that a lookup, an entry or a step of a range came from. */
    private @Nullable Node behind(Node step) {
        Node root = code.sources.roots(step).get(0);
        Node maker = root.isLoopVariable() ? code.sources.resolve(root.parent.child(1)) : root;
        if (maker != root && maker.family() == Family.MAP) {
            return maker;
        }
        return maker.isLibraryCall()
                        && !maker.operands().isEmpty()
                        && maker.isNamed("range", "lookup", "all", "backward")
                ? asContainer(maker.operands().get(0))
                : null;
    }

    /** The Java type of the elements, or of a map's values, if the container is generic. */
    public static @Nullable TypeMirror elementType(Node container) {
        if (container.family().isContainer()
                && container.type() instanceof DeclaredType declared
                && !declared.getTypeArguments().isEmpty()) {
            return declared.getTypeArguments().get(container.family() == Family.MAP ? 1 : 0);
        }
        return null;
    }

    /** The Go type of the integers in a container, and {@link NumberType#OTHER} if it holds none. */
    public NumberType numberType(Node container) {
        TypeMirror element = elementType(container);
        return switch (element == null
                ? container.typeName().replace("Slice", "").replace("Array", "")
                : code.classes.name(element)) {
            case "Byte" -> NumberType.BYTE;
            case "GoString" -> element == null ? NumberType.BYTE : NumberType.OTHER;
            case "java.lang.Byte" -> declared(container, NumberType.BYTE);
            case "Int8", "Short", "java.lang.Short" -> NumberType.SMALL;
            case "Uint16" -> NumberType.UINT16;
            case "Int" -> NumberType.RUNE;
            case "java.lang.Integer" -> declared(container, NumberType.RUNE);
            case "Uint32" -> NumberType.UINT32;
            case "Long", "java.lang.Long" -> declared(container, NumberType.INT64);
            default -> NumberType.OTHER;
        };
    }

    /** The elements of the literal that a container was written as, or none. */
    List<Node> literalElements(Node container) {
        List<Node> roots = code.sources.roots(container);
        return roots.size() == 1 && roots.get(0).calls("Go", "ints")
                ? roots.get(0).arguments()
                : List.of();
    }

    /** Several Go types share a Java type, so this looks for the constant that the container was made with. */
    private NumberType declared(Node container, NumberType usual) {
        NumberType known = searched.get(container);
        if (known == null) {
            known = search(container, usual);
            searched.put(container, known);
        }
        return known;
    }

    private NumberType search(Node container, NumberType usual) {
        NumberType found = null;
        List<Node> trail = new ArrayList<>(List.of(container));
        for (int i = 0; i < trail.size() && i < LONGEST_SEARCH; i++) {
            Node step = trail.get(i);
            NumberType named = named(step);
            if (named != null && found != null && named != found) {
                return NumberType.OTHER;
            }
            found = named == null ? found : named;
            for (Node source : named == null ? madeFrom(step) : List.<Node>of()) {
                if (!trail.contains(source)) {
                    trail.add(source);
                }
            }
        }
        return found == null ? usual : found;
    }

    private @Nullable NumberType named(Node step) {
        if (step.calls("Go", "ints")) {
            return NumberType.INT64;
        }
        if (!step.isName() || !step.owner().equals("Go")) {
            return Classes.isAnnotated(Variables.of(step), "Unsigned") ? NumberType.UNSIGNED_BITS : null;
        }
        return switch (step.name()) {
            case "UINT32" -> NumberType.UINT32;
            case "UINT16" -> NumberType.UINT16;
            case "INT8" -> NumberType.SMALL;
            case "INT", "INT64" -> NumberType.INT64;
            default -> UNSIGNED_TYPES.contains(step.name()) ? NumberType.UNSIGNED_BITS : null;
        };
    }

    /** What a container or a type gets its elements from: its last type argument, or else its first operand. */
    private List<Node> madeFrom(Node step) {
        Node outer = containerOf(step);
        if (outer != null) {
            return List.of(outer);
        }
        if (!step.isLibraryCall() || step.operands().isEmpty()) {
            return code.sources.of(step);
        }
        Node source = step.operands().get(0);
        for (Node argument : step.arguments()) {
            source = argument.typeName().endsWith("Type") ? argument : source;
        }
        return step.name().equals("keys") ? List.of() : List.of(source);
    }

    private static @Nullable Node asContainer(@Nullable Node node) {
        return node != null && (node.family().isContainer() || node.family() == Family.STRING) ? node : null;
    }
}
