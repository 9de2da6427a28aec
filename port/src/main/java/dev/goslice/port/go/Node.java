package dev.goslice.port.go;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A node of Go's syntax tree with what the type checker knows of it. Kinds and parts are named as in {@code go/ast}. */
public final class Node {
    public enum Kind {
        IDENT,
        ELLIPSIS,
        BASIC_LIT,
        FUNC_LIT,
        COMPOSITE_LIT,
        PAREN_EXPR,
        SELECTOR_EXPR,
        INDEX_EXPR,
        INDEX_LIST_EXPR,
        SLICE_EXPR,
        TYPE_ASSERT_EXPR,
        CALL_EXPR,
        STAR_EXPR,
        UNARY_EXPR,
        BINARY_EXPR,
        KEY_VALUE_EXPR,
        ARRAY_TYPE,
        STRUCT_TYPE,
        FUNC_TYPE,
        INTERFACE_TYPE,
        MAP_TYPE,
        CHAN_TYPE,
        FIELD,
        FIELD_LIST,
        DECL_STMT,
        EMPTY_STMT,
        LABELED_STMT,
        EXPR_STMT,
        SEND_STMT,
        INC_DEC_STMT,
        ASSIGN_STMT,
        GO_STMT,
        DEFER_STMT,
        RETURN_STMT,
        BRANCH_STMT,
        BLOCK_STMT,
        IF_STMT,
        CASE_CLAUSE,
        SWITCH_STMT,
        TYPE_SWITCH_STMT,
        COMM_CLAUSE,
        SELECT_STMT,
        FOR_STMT,
        RANGE_STMT,
        IMPORT_SPEC,
        VALUE_SPEC,
        TYPE_SPEC,
        GEN_DECL,
        FUNC_DECL
    }

    /**
     * What the type checker knows.
     *
     * @param defines whether a name declares its symbol here
     * @param isType whether an expression stands for a type
     */
    public record Typing(
            @Nullable Type type,
            @Nullable Constant constant,
            @Nullable Symbol symbol,
            List<Type> typeArguments,
            boolean defines,
            boolean isType) {}

    private final Kind kind;
    private final Span span;
    private final String token;
    private final Typing typing;
    private final Map<String, List<Node>> parts;
    private final List<Node> children;

    public Node(Kind kind, Span span, String token, Typing typing, Map<String, List<Node>> parts) {
        this.kind = kind;
        this.span = span;
        this.token = token;
        this.typing = typing;
        this.parts = parts.isEmpty() ? Collections.emptyMap() : parts;
        List<Node> all = new ArrayList<>();
        parts.values().forEach(all::addAll);
        all.sort(Comparator.comparingInt(child -> child.span.start()));
        children = List.copyOf(all);
    }

    Node copy(Substitution substitution) {
        Map<String, List<Node>> copies = new LinkedHashMap<>();
        parts.forEach((name, nodes) -> copies.put(
                name, nodes.stream().map(node -> node.copy(substitution)).toList()));
        Typing substituted = new Typing(
                typing.type == null ? null : substitution.apply(typing.type),
                typing.constant,
                typing.symbol == null ? null : substitution.apply(typing.symbol),
                substitution.apply(typing.typeArguments),
                typing.defines,
                typing.isType);
        return new Node(kind, span, token, substituted, copies);
    }

    public Kind kind() {
        return kind;
    }

    public boolean is(Kind wanted) {
        return kind == wanted;
    }

    public boolean is(Kind wanted, String wantedToken) {
        return kind == wanted && token.equals(wantedToken);
    }

    public Span span() {
        return span;
    }

    /** An operator, keyword, name or literal as it is written; {@code ...} for a call that spreads a slice. */
    public String token() {
        return token;
    }

    public Type type() {
        return typing.type != null
                ? typing.type
                : typing.symbol != null ? typing.symbol.type() : Type.Basic.INVALID_TYPE;
    }

    public boolean hasType() {
        return typing.type != null;
    }

    public @Nullable Constant constant() {
        return typing.constant;
    }

    public boolean isConstant() {
        return typing.constant != null;
    }

    public boolean hasSymbol() {
        return typing.symbol != null;
    }

    public Symbol symbol() {
        return Objects.requireNonNull(typing.symbol);
    }

    public boolean names(Symbol.Kind wanted) {
        return typing.symbol != null && typing.symbol.kind() == wanted;
    }

    public boolean names(Symbol wanted) {
        return typing.symbol == wanted;
    }

    public List<Type> typeArguments() {
        return typing.typeArguments;
    }

    public boolean defines() {
        return typing.defines;
    }

    public boolean isType() {
        return typing.isType;
    }

    public boolean has(String part) {
        return parts.containsKey(part);
    }

    public Node get(String part) {
        return list(part).get(0);
    }

    /** The nodes of a part, which are none if it is absent. */
    public List<Node> list(String part) {
        return parts.getOrDefault(part, List.of());
    }

    /** The operand of a unary form, or the left one of a binary form, without its parentheses. */
    public Node x() {
        return get("X").bare();
    }

    public Node y() {
        return get("Y").bare();
    }

    /** This expression without the parentheses around it. */
    public Node bare() {
        return kind == Kind.PAREN_EXPR ? x() : this;
    }

    public boolean isBlank() {
        return bare().is(Kind.IDENT, "_");
    }

    public boolean isNil() {
        return bare().names(Symbol.Kind.NIL);
    }

    /** The name in {@code f}, {@code pkg.f} or {@code f[T]}; any other expression is returned as it is. */
    public Node name() {
        Node node = bare();
        if (node.kind == Kind.SELECTOR_EXPR && node.x().names(Symbol.Kind.PACKAGE)) {
            return node.get("Sel");
        }
        boolean indexed = node.kind == Kind.INDEX_EXPR || node.kind == Kind.INDEX_LIST_EXPR;
        return indexed && node.x().name().names(Symbol.Kind.FUNCTION) ? node.x().name() : node;
    }

    public boolean isConversion() {
        return kind == Kind.CALL_EXPR && get("Fun").isType();
    }

    /** The name of the built-in function that this node calls, or else the empty string. */
    public String builtin() {
        return kind == Kind.CALL_EXPR && get("Fun").name().names(Symbol.Kind.BUILTIN)
                ? get("Fun").name().token
                : "";
    }

    /** Whether it calls a function that is not built in. */
    public boolean isCall() {
        return kind == Kind.CALL_EXPR && !isConversion() && builtin().isEmpty();
    }

    public boolean isReceive() {
        return is(Kind.UNARY_EXPR, "<-");
    }

    /** In the order of the source. */
    public List<Node> children() {
        return children;
    }

    /** Visits this node, and the children of each node for which the visitor returns true. */
    public void walk(Predicate<Node> visitor) {
        if (visitor.test(this)) {
            for (Node child : children) {
                child.walk(visitor);
            }
        }
    }

    public boolean anyMatch(Predicate<Node> test) {
        if (test.test(this)) {
            return true;
        }
        for (Node child : children) {
            if (child.anyMatch(test)) {
                return true;
            }
        }
        return false;
    }

    /** The nodes that pass a test, leaving out those inside function literals below this node. */
    public List<Node> findOwn(Predicate<Node> test) {
        List<Node> found = new ArrayList<>();
        walk(node -> {
            if (test.test(node)) {
                found.add(node);
            }
            return node == this || node.kind != Kind.FUNC_LIT;
        });
        return found;
    }

    public int size() {
        int size = 1;
        for (Node child : children) {
            size += child.size();
        }
        return size;
    }
}
