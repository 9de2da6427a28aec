package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Where the class declares, assigns and reads each variable, and where it calls each method. */
public final class Variables {
    /** A variable with more assignments than this before one use is not followed. */
    private static final int MOST_DEFINITIONS = 64;

    private final Map<Element, Node> declarations = new IdentityHashMap<>();
    private final Map<Element, List<Node>> definitions = new IdentityHashMap<>();
    private final Map<Element, List<Node>> uses = new IdentityHashMap<>();
    private final Map<Node, List<Node>> returns = new IdentityHashMap<>();

    /** By definition, for the variables that are {@code linked} so far. */
    private final Map<Node, List<Node>> reads = new IdentityHashMap<>();

    private final Set<Element> linked = new HashSet<>();

    Variables(Code code) {
        for (Node declaration : code.all(Kind.VARIABLE, Kind.METHOD)) {
            declarations.put(declaration.element(), declaration);
        }
        for (Node exit : code.all(Kind.RETURN)) {
            if (!exit.children.isEmpty()) {
                add(returns, exit.function(), exit.child(0));
            }
        }
        for (Node node : code.nodes()) {
            index(node);
        }
    }

    private void index(Node node) {
        if (node.kind == Kind.VARIABLE && (node.isLocal() || !node.children.isEmpty())) {
            add(definitions, node.element(), node);
        } else if ((node.isName() || node.isCall()) && node.element() != null) {
            if (node.isAssigned()) {
                add(definitions, node.element(), node.parent);
            }
            if (!node.isAssigned() || node.parent.kind != Kind.ASSIGNMENT) {
                Element variable = of(node);
                add(uses, variable == null ? node.element() : variable, node);
            }
        }
    }

    /** The variable that a node declares or names. A record's accessor names its field. */
    public static @Nullable Element of(Node node) {
        Element element = node.element();
        if (element instanceof VariableElement) {
            return node.isThis() ? null : element;
        }
        if (node.kind == Kind.METHOD_INVOCATION
                && element != null
                && element.getEnclosingElement() instanceof TypeElement record
                && record.getKind() == ElementKind.RECORD) {
            for (RecordComponentElement component : record.getRecordComponents()) {
                if (element.equals(component.getAccessor())) {
                    return field(record, node.name());
                }
            }
        }
        return null;
    }

    /** The field of a class that has this name. */
    public static @Nullable Element field(@Nullable Element owner, CharSequence name) {
        for (Element member : owner == null ? List.<Element>of() : owner.getEnclosedElements()) {
            if (member.getKind() == ElementKind.FIELD && member.getSimpleName().contentEquals(name)) {
                return member;
            }
        }
        return null;
    }

    /** Null for a variable or method of another top-level class. */
    public @Nullable Node declaration(@Nullable Element element) {
        return declarations.get(element);
    }

    /** The assignments to a variable, in source order, after its declaration if it is local or has an initializer. */
    public List<Node> definitions(@Nullable Element variable) {
        return definitions.getOrDefault(variable, List.of());
    }

    /** The reads of a variable, or the calls of a method. */
    public List<Node> uses(@Nullable Element element) {
        return uses.getOrDefault(element, List.of());
    }

    /** Every variable, method and class that the code reads, calls or names. */
    Set<Element> used() {
        return uses.keySet();
    }

    /** What a method's return statements return. */
    public List<Node> results(Node method) {
        return returns.getOrDefault(method, List.of());
    }

    /** The definitions of a local variable whose value a read of it may see; none if there are too many to tell. */
    public List<Node> reaching(Node read) {
        List<Node> all = definitions(read.element());
        List<Node> reaching = new ArrayList<>();
        int next = firstFrom(all, read.first);
        Node certain = read.member;
        for (int i = next - 1; i >= 0 && certain == read.member; i--) {
            Node definition = all.get(i);
            if (next - i > MOST_DEFINITIONS) {
                return List.of();
            }
            if (!definition.contains(read) && !isInOtherBranch(definition, read)) {
                reaching.add(definition);
                certain = alwaysRunsBefore(definition, read) ? definition : certain;
            }
        }
        Node loop = null;
        Node outer = read;
        for (; outer != read.member && !outer.contains(certain); outer = outer.parent) {
            loop = outer.isLoop() ? outer : loop;
        }
        loop = outer.kind == Kind.FOR_LOOP ? outer : loop;
        // A later round of the outermost loop that lacks the certain definition sees all that the loop assigns.
        for (int i = loop == null ? all.size() : firstFrom(all, loop.first);
                loop != null && i < all.size() && loop.contains(all.get(i));
                i++) {
            if (reaching.size() > MOST_DEFINITIONS) {
                return List.of();
            }
            if (!reaching.contains(all.get(i))) {
                reaching.add(all.get(i));
            }
        }
        return reaching;
    }

    /** The reads that may see what a definition gives to a local variable. */
    public List<Node> readsOf(Node definition) {
        Element variable = (definition.kind == Kind.VARIABLE ? definition : definition.child(0)).element();
        if (variable != null && linked.add(variable)) {
            for (Node read : uses(variable)) {
                for (Node source : reaching(read)) {
                    add(reads, source, read);
                }
            }
        }
        return reads.getOrDefault(definition, List.of());
    }

    private static int firstFrom(List<Node> nodes, int number) {
        int low = 0;
        for (int high = nodes.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (nodes.get(middle).first < number) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static boolean alwaysRunsBefore(Node definition, Node read) {
        if (definition.kind == Kind.VARIABLE) {
            return true;
        }
        if (definition.parent.kind != Kind.EXPRESSION_STATEMENT) {
            return false;
        }
        Node sequence = definition.parent.parent;
        return (sequence.kind == Kind.BLOCK || sequence.kind == Kind.CASE) && sequence.contains(read);
    }

    /** Whether an {@code if} or {@code switch} runs either the definition or the read, or the definition's block exits. */
    private static boolean isInOtherBranch(Node definition, Node read) {
        Node branch = definition;
        for (; !branch.parent.contains(read); branch = branch.parent) {
            if (branch.kind == Kind.BLOCK && leavesMethod(branch)) {
                return true;
            }
        }
        return branch.kind == Kind.CASE
                || branch.parent.kind == Kind.IF && !branch.isFirstChild()
                || branch.kind == Kind.BLOCK && leavesMethod(branch);
    }

    private static boolean leavesMethod(Node block) {
        return !block.children.isEmpty() && block.child(block.children.size() - 1).kind == Kind.RETURN;
    }

    static <K> void add(Map<K, List<Node>> lists, @Nullable K key, Node node) {
        if (key != null) {
            List<Node> list = lists.get(key);
            if (list == null) {
                list = new ArrayList<>(2);
                lists.put(key, list);
            }
            list.add(node);
        }
    }
}
