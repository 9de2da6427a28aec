package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeKind;

/** Narrows a number by the tests that its method made of it earlier. In doubt it takes the number to be checked. */
public final class Guards {
    /** A number with more tests than this is simply taken to be checked. */
    private static final int MOST_TESTS = 32;

    private final Code code;
    private final Map<Node, Map<String, List<Node>>> testedByMember = new IdentityHashMap<>();

    private enum Outcome {
        TRUE,
        FALSE,
        /** The place is reached either way. */
        IRRELEVANT,
        UNCLEAR;

        Outcome negated() {
            return this == TRUE ? FALSE : this == FALSE ? TRUE : this;
        }
    }

    Guards(Code code) {
        this.code = code;
    }

    /** A text that is the same for expressions that read the same place, such as {@code s.at(i)} and {@code s.get(i)}. */
    public static String key(Node node) {
        if (node.kind == Kind.IDENTIFIER || node.kind == Kind.VARIABLE) {
            return node.name();
        }
        if (node.kind == Kind.TYPE_CAST) {
            return key(node.child(0));
        }
        if (node.kind == Kind.MEMBER_SELECT) {
            return node.child(0).isThis() ? node.name() : key(node.child(0)) + "." + node.name();
        }
        StringBuilder key = new StringBuilder();
        key.append(
                node.isCall()
                        ? node.name().equals("get") ? "at" : node.name()
                        : node.literal() != null ? node.literal() : node.kind);
        for (Node child : node.children) {
            key.append('(').append(key(child)).append(')');
        }
        return key.toString();
    }

    /** The places where the method orders this expression, switches on it, or passes it to a predicate. */
    public List<Node> tests(Node value) {
        Map<String, List<Node>> tested = testedByMember.get(value.member);
        if (tested == null) {
            tested = new HashMap<>();
            for (Node node : code.within(value.member)) {
                if (isTested(node)) {
                    Variables.add(tested, key(node.kind == Kind.ASSIGNMENT ? node.child(0) : node), node);
                }
            }
            testedByMember.put(value.member, tested);
        }
        return tested.isEmpty() ? List.of() : tested.getOrDefault(key(value), List.of());
    }

    Range narrow(Node value, Range range) {
        List<Node> tests = tests(value);
        if (tests.size() > MOST_TESTS) {
            return checked(range);
        }
        Range narrowed = range;
        for (Node test : tests) {
            if (test.parent.precedes(value) || test.precedes(value) && !Operators.orders(test.parent.kind)) {
                narrowed = narrow(narrowed, test, value);
            }
        }
        return narrowed;
    }

    private Range narrow(Range range, Node test, Node value) {
        // compareUnsigned(x, bound) < 0 is x < bound.
        boolean unsigned = test.parent.name().equals("compareUnsigned");
        Node operand = unsigned ? test.parent : test;
        if (!Operators.orders(operand.parent.kind)) {
            return checked(range);
        }
        Outcome outcome = outcome(operand.parent, value);
        if (outcome == Outcome.IRRELEVANT || outcome == Outcome.UNCLEAR) {
            return outcome == Outcome.UNCLEAR ? checked(range) : range;
        }
        boolean holds = outcome == Outcome.TRUE;
        boolean below = (Operators.asksIfBelow(operand) == holds)
                == (!unsigned || test == operand.arguments().get(0));
        Range bound = code.numbers.of(operand.sibling());
        if (range.type() == NumberType.UNSIGNED_BITS) {
            boolean signTest = !unsigned && bound.is(0) && Operators.asksForSign(operand);
            return signTest || unsigned && below ? checked(range) : range;
        }
        if (unsigned || !bound.isConstant()) {
            return checked(range);
        }
        boolean strict = (operand.parent.kind == Kind.LESS_THAN || operand.parent.kind == Kind.GREATER_THAN) == holds;
        double limit = bound.min() + (!strict ? 0 : below ? -1 : 1);
        double min = below ? range.min() : Math.max(range.min(), limit);
        double max = below ? Math.min(range.max(), limit) : range.max();
        return min <= max ? new Range(range.type(), min, max, range.reached()) : checked(range);
    }

    /** What is known at a later place of how a comparison came out. */
    private Outcome outcome(Node comparison, Node place) {
        Node whole = comparison.parent;
        return switch (whole.kind) {
            case LOGICAL_COMPLEMENT -> outcome(whole, place).negated();
            case CONDITIONAL_AND, CONDITIONAL_OR -> {
                Outcome shared = whole.kind == Kind.CONDITIONAL_AND ? Outcome.TRUE : Outcome.FALSE;
                Outcome ofWhole = whole.contains(place) ? shared : outcome(whole, place);
                // One of several alternatives held, which is how a character's class is tested.
                yield ofWhole == shared
                        ? shared
                        : ofWhole == Outcome.FALSE || ofWhole == Outcome.IRRELEVANT
                                ? Outcome.IRRELEVANT
                                : Outcome.UNCLEAR;
            }
            case IF, CONDITIONAL_EXPRESSION -> {
                if (whole.contains(place)) {
                    yield whole.child(1).contains(place) ? Outcome.TRUE : Outcome.FALSE;
                }
                boolean otherwise = whole.children.size() == 3 && diverts(whole.child(2), place);
                yield diverts(whole.child(1), place)
                        ? otherwise ? Outcome.UNCLEAR : Outcome.FALSE
                        : otherwise ? Outcome.TRUE : Outcome.IRRELEVANT;
            }
            case WHILE_LOOP, FOR_LOOP -> whole.contains(place) ? Outcome.TRUE : Outcome.FALSE;
            default -> Outcome.UNCLEAR;
        };
    }

    /** Whether a branch may leave, or give the value's variable another value. */
    private boolean diverts(Node branch, Node value) {
        for (Node part : code.within(branch)) {
            boolean leaves = switch (part.kind) {
                case RETURN, THROW, BREAK, CONTINUE -> true;
                default -> part.isCall() && part.name().equals("panic");
            };
            if (leaves || part.isAssigned() && part.element() == value.element()) {
                return true;
            }
        }
        return false;
    }

    private static Range checked(Range range) {
        NumberType type = range.type() == NumberType.UNSIGNED_BITS ? NumberType.OTHER : range.type();
        return new Range(type, range.min(), range.max(), false);
    }

    private static boolean isTested(Node node) {
        Node user = node.parent;
        if (!node.isName()
                && node.kind != Kind.METHOD_INVOCATION
                && node.kind != Kind.ASSIGNMENT
                && node.kind != Kind.TYPE_CAST
                && node.kind != Kind.MINUS) {
            return false;
        }
        return switch (user.kind) {
            case SWITCH, SWITCH_EXPRESSION -> true;
            case METHOD_INVOCATION ->
                (user.typeKind() == TypeKind.BOOLEAN || user.name().equals("compareUnsigned"))
                        && node.typeKind().isPrimitive();
            default -> Operators.orders(user.kind);
        };
    }
}
