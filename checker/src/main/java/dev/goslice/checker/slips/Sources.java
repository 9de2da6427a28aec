package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Follows a value back to where it was made, through locals, fields, parameters and results. */
public final class Sources {
    /** A value with more places on its way than this counts as unknown. */
    private static final int LONGEST_TRAIL = 48;

    private final Code code;
    private final Map<Node, List<Node>> steps = new IdentityHashMap<>();

    Sources(Code code) {
        this.code = code;
    }

    /** One step back: the nodes that a node's value is a copy of. None if it makes the value, or if that is unknown. */
    public List<Node> of(Node node) {
        List<Node> step = steps.get(node);
        if (step == null) {
            step = find(node);
            step = step.size() > LONGEST_TRAIL ? List.of() : step;
            steps.put(node, step);
        }
        return step;
    }

    /** The node and everything on the way back from it. */
    public List<Node> trail(Node node) {
        List<Node> trail = new ArrayList<>();
        trail.add(node);
        for (int i = 0; i < trail.size(); i++) {
            for (Node source : of(trail.get(i))) {
                if (!trail.contains(source)) {
                    trail.add(source);
                }
            }
            if (trail.size() > LONGEST_TRAIL) {
                return List.of(node);
            }
        }
        return trail;
    }

    /** Where the trail ends. */
    public List<Node> roots(Node node) {
        List<Node> roots = new ArrayList<>();
        List<Node> trail = trail(node);
        for (Node step : trail) {
            if (of(step).isEmpty()) {
                roots.add(step);
            }
        }
        return roots.isEmpty() ? List.of(node) : roots;
    }

    /** The expression that a local variable was given, if only one can reach this read; any other node is itself. */
    public Node resolve(Node node) {
        Node value = node;
        for (int i = 0; i < LONGEST_TRAIL && value.kind == Kind.IDENTIFIER && value.isLocal(); i++) {
            List<Node> definitions = of(value);
            Node given = definitions.size() == 1 ? assigned(definitions.get(0)) : null;
            if (given == null) {
                break;
            }
            value = given;
        }
        return value;
    }

    /** The initializer of a declaration, or the right side of a plain assignment. */
    public static @Nullable Node assigned(Node definition) {
        if (definition.kind == Kind.ASSIGNMENT) {
            return definition.child(1);
        }
        return definition.kind == Kind.VARIABLE && !definition.children.isEmpty() ? definition.child(0) : null;
    }

    private List<Node> find(Node node) {
        Node assigned = assigned(node);
        if (assigned != null) {
            return List.of(assigned);
        }
        return switch (node.kind) {
            case CONDITIONAL_EXPRESSION -> node.children.subList(1, 3);
            case VARIABLE -> node.parent.kind == Kind.METHOD ? argumentsFor(node) : List.of();
            case IDENTIFIER, MEMBER_SELECT -> node.isLocal() ? ofLocal(node) : ofField(Variables.of(node));
            case METHOD_INVOCATION -> ofCall(node);
            default -> List.of();
        };
    }

    private List<Node> ofLocal(Node read) {
        List<Node> definitions = new ArrayList<>();
        for (Node definition : code.variables.reaching(read)) {
            // Java lets no read see a variable that has been given no value.
            boolean blank = definition.kind == Kind.VARIABLE
                    && definition.children.isEmpty()
                    && (definition.parent.kind == Kind.BLOCK || definition.parent.kind == Kind.CASE);
            if (!blank) {
                definitions.add(definition);
            }
        }
        return definitions;
    }

    private List<Node> ofField(@Nullable Element field) {
        if (field == null || code.variables.declaration(field) == null) {
            return List.of();
        }
        Element owner = field.getEnclosingElement();
        if (owner == null
                || owner.getKind() != ElementKind.RECORD
                || field.getModifiers().contains(Modifier.STATIC)) {
            return code.variables.definitions(field);
        }
        List<Node> parameters = new ArrayList<>();
        for (Element member : owner.getEnclosedElements()) {
            if (member.getKind() == ElementKind.CONSTRUCTOR) {
                for (Element parameter : ((ExecutableElement) member).getParameters()) {
                    if (parameter.getSimpleName().equals(field.getSimpleName())) {
                        parameters.addAll(code.variables.definitions(parameter));
                    }
                }
            }
        }
        return parameters;
    }

    private List<Node> ofCall(Node call) {
        Element field = Variables.of(call);
        if (field != null) {
            return ofField(field);
        }
        Node method = code.variables.declaration(call.element());
        return method == null ? List.of() : code.variables.results(method);
    }

    private List<Node> argumentsFor(Node parameter) {
        List<Node> arguments = new ArrayList<>();
        if (parameter.parent.element() instanceof ExecutableElement method) {
            int position = parameter.parent.children.indexOf(parameter);
            boolean gathered =
                    method.isVarArgs() && position == method.getParameters().size() - 1;
            for (Node call : gathered ? List.<Node>of() : code.variables.uses(method)) {
                if (position < call.arguments().size()) {
                    arguments.add(call.arguments().get(position));
                }
            }
        }
        return arguments;
    }
}
