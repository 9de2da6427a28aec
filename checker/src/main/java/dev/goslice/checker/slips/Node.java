package dev.goslice.checker.slips;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.finding.Span;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A tree that knows its parent. Parentheses, modifiers and the names of types have no nodes, and the children of a call
 * are its receiver and then its arguments.
 */
public final class Node {
    private static final int LONGEST_QUOTE = 40;

    public final Tree tree;
    public final Kind kind;

    /** The root is its own parent. */
    public final Node parent;

    /** The method, field or initialiser around it, which is itself for one of those. */
    public final Node member;

    public final List<Node> children = new ArrayList<>(2);
    public final boolean parenthesized;

    /** Nodes are numbered in source order, so its descendants are those up to {@code last}. */
    final int first;

    int last;
    private final Code code;
    private @Nullable Element element;
    private @Nullable TypeMirror type;
    private @Nullable String name;

    Node(Code code, Tree tree, @Nullable Node parent, int number, boolean parenthesized) {
        this.code = code;
        this.tree = tree;
        this.kind = tree.getKind();
        this.parent = parent == null ? this : parent;
        this.member = parent == null || parent.isClass() ? this : parent.member;
        this.first = number;
        this.parenthesized = parenthesized;
    }

    public Node child(int position) {
        return children.get(position);
    }

    /** The other operand of the binary operator or assignment that this is an operand of. */
    public Node sibling() {
        return parent.child(isFirstChild() ? 1 : 0);
    }

    public boolean isFirstChild() {
        return parent.child(0) == this;
    }

    public boolean contains(Node other) {
        return first <= other.first && other.first <= last;
    }

    /** Whether it ends before the other begins. */
    public boolean precedes(Node other) {
        return last < other.first;
    }

    /** The innermost lambda around it, or else its member. */
    public Node function() {
        Node outer = parent;
        while (outer.first > member.first && outer.kind != Kind.LAMBDA_EXPRESSION) {
            outer = outer.parent;
        }
        return this == member ? this : outer;
    }

    /** What it declares, names or calls. */
    public @Nullable Element element() {
        if (element == null && (isName() || isCall() || isClass() || kind == Kind.VARIABLE || kind == Kind.METHOD)) {
            element = code.element(tree instanceof MethodInvocationTree call ? call.getMethodSelect() : tree);
        }
        return element;
    }

    public @Nullable TypeMirror type() {
        if (type == null) {
            type = code.type(tree);
        }
        return type;
    }

    public TypeKind typeKind() {
        TypeMirror known = type();
        return known == null ? TypeKind.NONE : known.getKind();
    }

    /** As {@link Classes#name} gives it. */
    public String typeName() {
        return code.classes.name(type());
    }

    public Family family() {
        return code.classes.family(type());
    }

    /** The simple name of its element, or nothing. */
    public String name() {
        if (name == null) {
            Element named = element();
            name = named == null ? "" : named.getSimpleName().toString();
        }
        return name;
    }

    /** The class that declares its element, as {@link Classes#name} gives it. */
    public String owner() {
        return ownerInfo().name();
    }

    /** The family of the class that declares its element. */
    public Family ownerFamily() {
        return ownerInfo().family();
    }

    public boolean isCall() {
        return kind == Kind.METHOD_INVOCATION || kind == Kind.NEW_CLASS;
    }

    public boolean isLibraryCall() {
        return kind == Kind.METHOD_INVOCATION && ownerFamily() != Family.FOREIGN;
    }

    public boolean isNamed(String... names) {
        for (String candidate : names) {
            if (candidate.equals(name())) {
                return true;
            }
        }
        return false;
    }

    public boolean calls(String owner, String method) {
        return kind == Kind.METHOD_INVOCATION && name().equals(method) && owner().equals(owner);
    }

    public List<Node> arguments() {
        int count = tree instanceof MethodInvocationTree call
                ? call.getArguments().size()
                : tree instanceof NewClassTree creation
                        ? creation.getArguments().size()
                        : 0;
        int from = hasReceiver() ? 1 : 0;
        return children.subList(from, from + count);
    }

    /** What stands before the dot of a call, unless that is a class. */
    public @Nullable Node receiver() {
        return hasReceiver() && !child(0).namesClass() ? child(0) : null;
    }

    /** The receiver, if there is one, and the arguments; so {@code s.append(x)} and {@code append(s, x)} read alike. */
    public List<Node> operands() {
        return receiver() == null ? arguments() : children;
    }

    public boolean isName() {
        return tree instanceof IdentifierTree || tree instanceof MemberSelectTree;
    }

    /** Whether it names or declares a local variable or a parameter. */
    public boolean isLocal() {
        Element variable = kind == Kind.IDENTIFIER || kind == Kind.VARIABLE ? element() : null;
        return variable != null
                && (variable.getKind() == ElementKind.LOCAL_VARIABLE || variable.getKind() == ElementKind.PARAMETER);
    }

    /** Whether it names or declares a field. To javac, {@code this} is one too; not here. */
    public boolean isField() {
        Element variable = isCall() ? null : element();
        return variable != null && variable.getKind() == ElementKind.FIELD && !isThis();
    }

    public boolean isThis() {
        return kind == Kind.IDENTIFIER && name().equals("this");
    }

    public boolean isClass() {
        return kind == Kind.CLASS || kind == Kind.RECORD || kind == Kind.ENUM || kind == Kind.INTERFACE;
    }

    public boolean isLoop() {
        return kind == Kind.FOR_LOOP
                || kind == Kind.ENHANCED_FOR_LOOP
                || kind == Kind.WHILE_LOOP
                || kind == Kind.DO_WHILE_LOOP;
    }

    /** Whether it is the variable of a range loop. */
    public boolean isLoopVariable() {
        return kind == Kind.VARIABLE && parent.kind == Kind.ENHANCED_FOR_LOOP && isFirstChild();
    }

    /** Whether its parent assigns to it, with or without reading it first. */
    public boolean isAssigned() {
        return Operators.assigns(parent.kind) && isFirstChild();
    }

    public @Nullable Object literal() {
        return tree instanceof LiteralTree literal ? literal.getValue() : null;
    }

    /** Its text in quotes, for a message: the same however the source is laid out. */
    public String quoted() {
        String text = kind == Kind.VARIABLE ? name() : tree.toString();
        return text.length() > LONGEST_QUOTE || text.contains("\n") ? "this value" : "'" + text + "'";
    }

    public Span span() {
        return code.span(tree);
    }

    public long line() {
        return code.line(tree);
    }

    private boolean hasReceiver() {
        return tree instanceof MethodInvocationTree call && call.getMethodSelect() instanceof MemberSelectTree;
    }

    private boolean namesClass() {
        Element named = isName() ? element() : null;
        return named != null && (named.getKind().isClass() || named.getKind().isInterface());
    }

    private Classes.Info ownerInfo() {
        Element named = element();
        return code.classes.info(named == null ? null : named.getEnclosingElement());
    }
}
