package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.ir.Claim;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the rest of a block does with a struct or an array under one name, such as {@code p} or {@code s.ref(i)}. */
public final class Mentions {
    /** How many nodes after the start are looked at, so that a long method costs no more than its length. */
    private static final int FARTHEST = 1000;

    private final Code code;
    private final List<Node> mentions = new ArrayList<>();
    private boolean moves;

    public Mentions(Code code, Node place, Node start) {
        this.code = code;
        Set<String> names = new HashSet<>();
        for (Node part : place.kind == Kind.VARIABLE ? List.of(place) : code.within(place)) {
            names.add(part.name());
        }
        Node block = start.kind == Kind.VARIABLE ? start.parent : start.parent.parent;
        String key = Guards.key(place);
        for (Node node : code.nodes().subList(start.last + 1, Math.min(block.last, start.last + FARTHEST) + 1)) {
            if (node.isAssigned() && names.contains(node.name())) {
                moves = true;
            } else if (node.element() == place.element()
                            && node.kind != Kind.VARIABLE
                            && Guards.key(node).equals(key)
                    || overwrites(node, place)) {
                mentions.add(node);
            }
        }
    }

    /** Whether the name, or a variable in it, is assigned, so that it may come to mean another object. */
    public boolean moves() {
        return moves;
    }

    /** The first mention through which the value is changed in place. */
    public @Nullable Node firstWrite() {
        return firstWriteIn(code.nodes().get(0));
    }

    public @Nullable Node firstWriteIn(Node region) {
        for (Node mention : mentions) {
            if (region.contains(mention) && writer(mention, true) != null) {
                return mention;
            }
        }
        return null;
    }

    /** Whether a later mention reads what a write changed. */
    public boolean sees(Node write) {
        Node writer = writer(write, true);
        for (Node mention : mentions) {
            boolean otherField = mention.parent.kind == Kind.MEMBER_SELECT
                    && write.parent.kind == Kind.MEMBER_SELECT
                    && !mention.parent.name().equals(write.parent.name());
            if (writer != null && writer.precedes(mention) && !otherField && !mention.parent.isNamed("len")) {
                return true;
            }
        }
        return false;
    }

    public boolean isReturned() {
        return !mentions.isEmpty() && mentions.get(mentions.size() - 1).parent.kind == Kind.RETURN;
    }

    /** Whether a node is {@code s.set(i, v)} for the place {@code s.ref(i)}. */
    private static boolean overwrites(Node node, Node place) {
        return place.isCall()
                && node.isLibraryCall()
                && node.isNamed("set")
                && node.children.size() == 3
                && place.children.size() == 2
                && Guards.key(node.child(0)).equals(Guards.key(place.child(0)))
                && Guards.key(node.child(1)).equals(Guards.key(place.child(1)));
    }

    /** The assignment or call that changes the value, or a struct or array nested in it. */
    private @Nullable Node writer(Node value, boolean intoCalls) {
        Node user = value.parent;
        if (value.isLibraryCall() && value.isNamed("set")) {
            return value;
        }
        if (user.kind == Kind.MEMBER_SELECT) {
            boolean nested = code.structs.isMutableValue(user) && !Classes.isAnnotated(user.element(), "Pointer");
            return user.isAssigned() ? user.parent : nested ? writer(user, intoCalls) : null;
        }
        if (user.kind != Kind.METHOD_INVOCATION
                || user.operands().isEmpty()
                || user.operands().get(0) != value) {
            return null;
        }
        if (user.isLibraryCall()) {
            return user.isNamed("set", "swap", "assign") ? user : user.isNamed("ref") ? writer(user, intoCalls) : null;
        }
        if (!intoCalls || user.receiver() != value) {
            return null;
        }
        Node method = code.variables.declaration(user.element());
        if (method == null) {
            return code.claims.holds(Claim.Kind.CHANGES_RECEIVER, user.element()) ? user : null;
        }
        for (Node part : code.within(method)) {
            boolean ownField = part.kind == Kind.IDENTIFIER
                    && part.isField()
                    && part.owner().equals(user.owner());
            if (ownField && part.isAssigned() || part.isThis() && writer(part, false) != null) {
                return user;
            }
        }
        return null;
    }
}
