package dev.goslice.port.decide;

import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The values that a declaration's local integers can have. One that is sure to fit becomes a Java {@code int}, which
 * reads better, and whose bounds checks the JIT can move out of a loop.
 *
 * <p>Each function is run on ranges instead of numbers, again and again, until no jump brings anything new.
 */
public final class Intervals {
    /** Past this many nodes a function is left alone, since its time grows with its length times its variables. */
    private static final int LARGEST = 20_000;

    /** A statement that {@code break} or {@code continue} can name, and what those jumps bring. */
    private static final class Target {
        final Node statement;
        final String label;
        Bindings broken = Bindings.UNREACHED;
        Bindings continued = Bindings.UNREACHED;

        Target(Node statement, String label) {
            this.statement = statement;
            this.label = label;
        }
    }

    private final Variables variables;
    private final IntegerValues values;
    private final Map<Node, Range> reads = new HashMap<>();
    private final Map<Symbol, Range> stored = new HashMap<>();

    /** The variables whose first value is among those stored, as a parameter's is not. */
    private final Set<Symbol> declared = new HashSet<>();

    /** What arrives at the head of each loop from its rounds, and at each label from a {@code goto}. */
    private final Map<Object, Bindings> arrivals = new HashMap<>();

    private final Deque<Target> targets = new ArrayDeque<>();
    private List<Symbol> results = List.of();
    private boolean unsettled;

    public Intervals(Node declaration) {
        variables = new Variables(declaration);
        values = new IntegerValues(this::isFollowed);
        declaration.walk(node -> {
            if ((node.is(Kind.FUNC_DECL) || node.is(Kind.FUNC_LIT)) && node.has("Body") && node.size() <= LARGEST) {
                run(node);
            }
            return true;
        });
    }

    /** The values of a variable where this name reads it. */
    public Range at(Node name) {
        return reads.getOrDefault(name, Range.LONG);
    }

    /** Whether Go's {@code int} or {@code uint} is wider than this variable needs. */
    public boolean fitsInt(Symbol variable) {
        Type type = variable.type().underlying();
        Range held = stored.getOrDefault(variable, Range.LONG);
        return declared.contains(variable)
                && held.within(Range.INT)
                && (type == Type.Basic.INT || type == Type.Basic.UINT && held.isNatural());
    }

    private boolean isFollowed(Symbol variable) {
        return variable.isLocal()
                && variable.type().isInteger()
                && !variables.isAddressed(variable)
                && !(variables.isCaptured(variable) && variables.isAssigned(variable));
    }

    private void run(Node function) {
        arrivals.clear();
        results = Variables.results(function);
        declared.addAll(results);
        Bindings start = Bindings.UNKNOWN;
        for (Symbol result : results) {
            start = store(result, Range.exactly(0), start);
        }
        do {
            unsettled = false;
            statement(function.get("Body"), "", start);
        } while (unsettled);
    }

    private Bindings statements(List<Node> list, Bindings before) {
        Bindings bindings = before;
        for (Node statement : list) {
            bindings = statement(statement, "", bindings);
        }
        return bindings;
    }

    private Bindings statement(Node node, String label, Bindings before) {
        return switch (node.kind()) {
            case BLOCK_STMT -> leaving(node, statements(node.list("List"), before));
            case LABELED_STMT -> {
                String name = node.get("Label").token();
                yield statement(node.get("Stmt"), name, before.or(arrivals.getOrDefault(name, Bindings.UNREACHED)));
            }
            case IF_STMT -> {
                Bindings tested = statements(node.list("Init"), before);
                Node condition = node.get("Cond");
                note(condition, tested);
                Bindings taken = statement(node.get("Body"), "", values.given(condition, true, tested));
                yield leaving(node, taken.or(statements(node.list("Else"), values.given(condition, false, tested))));
            }
            case FOR_STMT, RANGE_STMT, SWITCH_STMT, TYPE_SWITCH_STMT, SELECT_STMT -> breakable(node, label, before);
            case BRANCH_STMT -> jump(node, before);
            case DECL_STMT -> statements(node.get("Decl").list("Specs"), before);
            case VALUE_SPEC -> assign(node, node.list("Names"), node.list("Values"), before);
            case ASSIGN_STMT, INC_DEC_STMT ->
                node.token().equals("=") || node.token().equals(":=")
                        ? assign(node, node.list("Lhs"), node.list("Rhs"), before)
                        : update(node, before);
            case RETURN_STMT -> returned(node, before);
            default -> {
                Bindings after = evaluate(node, before);
                yield node.is(Kind.EXPR_STMT) && node.x().builtin().equals("panic") ? Bindings.UNREACHED : after;
            }
        };
    }

    private static Bindings leaving(Node scope, Bindings bindings) {
        return bindings.without(variable -> scope.span().contains(variable.offset()));
    }

    private Bindings evaluate(Node code, Bindings bindings) {
        note(code, bindings);
        return values.afterBoundsChecks(code, bindings);
    }

    /** Records what each variable in an expression or simple statement is when it is read. */
    private void note(Node code, Bindings bindings) {
        if (!bindings.isReached() || code.is(Kind.FUNC_LIT)) {
            return;
        } else if (values.isFollowed(code)) {
            reads.merge(code, bindings.of(code.symbol()), Range::or);
        }
        if (code.is(Kind.BINARY_EXPR, "&&") || code.is(Kind.BINARY_EXPR, "||")) {
            note(code.x(), bindings);
            note(code.y(), values.given(code.x(), code.token().equals("&&"), bindings));
        } else {
            code.children().forEach(child -> note(child, bindings));
        }
    }

    private Bindings assign(Node statement, List<Node> names, List<Node> sources, Bindings before) {
        Bindings checked = evaluate(statement, before);
        Bindings after = checked;
        for (int i = 0; i < names.size(); i++) {
            Range value = sources.isEmpty()
                    ? Range.exactly(0)
                    : sources.size() == names.size()
                            ? values.of(sources.get(i), checked)
                            : StandardResults.of(sources.get(0).bare(), i);
            after = store(names.get(i), value, after);
        }
        return after;
    }

    private Bindings update(Node statement, Bindings before) {
        Bindings checked = evaluate(statement, before);
        boolean step = statement.is(Kind.INC_DEC_STMT);
        Node target = statement.get(step ? "X" : "Lhs").bare();
        if (!values.isFollowed(target)) {
            return checked;
        }
        String operator = statement.token().substring(0, statement.token().length() - 1);
        Range amount = step ? Range.exactly(1) : values.of(statement.get("Rhs"), checked);
        return store(target, IntegerValues.apply(operator, values.of(target, checked), amount, target.type()), checked);
    }

    /** Where deferred calls run after it, a return first stores into the named results. */
    private Bindings returned(Node statement, Bindings before) {
        Bindings checked = evaluate(statement, before);
        List<Node> given = statement.list("Results");
        for (int i = 0; i < results.size() && !given.isEmpty(); i++) {
            store(
                    results.get(i),
                    given.size() == results.size() ? values.of(given.get(i), checked) : Range.LONG,
                    checked);
        }
        return Bindings.UNREACHED;
    }

    private Bindings store(Node target, Range value, Bindings bindings) {
        if (!values.isFollowed(target.bare())) {
            return bindings;
        }
        if (target.defines()) {
            declared.add(target.symbol());
        }
        return store(target.bare().symbol(), value, bindings);
    }

    private Bindings store(Symbol variable, Range value, Bindings bindings) {
        if (!isFollowed(variable) || !bindings.isReached()) {
            return bindings;
        }
        Range held = IntegerValues.inType(value, variable.type());
        stored.merge(variable, held, Range::or);
        return bindings.with(variable, held);
    }

    private Bindings jump(Node statement, Bindings bindings) {
        String label = statement.has("Label") ? statement.get("Label").token() : "";
        boolean continues = statement.token().equals("continue");
        if (statement.token().equals("fallthrough")) {
            return bindings;
        } else if (statement.token().equals("goto")) {
            arrive(label, bindings);
            return Bindings.UNREACHED;
        }
        Target target = targets.stream()
                .filter(each -> label.isEmpty() ? !continues || isLoop(each.statement) : each.label.equals(label))
                .findFirst()
                .orElseThrow();
        if (continues) {
            target.continued = target.continued.or(bindings);
        } else {
            target.broken = target.broken.or(bindings);
        }
        return Bindings.UNREACHED;
    }

    private void arrive(Object place, Bindings bindings) {
        Bindings known = arrivals.getOrDefault(place, Bindings.UNREACHED);
        Bindings grown = known.widenedBy(bindings);
        unsettled |= !grown.equals(known);
        arrivals.put(place, grown);
    }

    private static boolean isLoop(Node node) {
        return node.is(Kind.FOR_STMT) || node.is(Kind.RANGE_STMT);
    }

    private Bindings breakable(Node node, String label, Bindings before) {
        Bindings entry = statements(node.list("Init"), before);
        Target target = new Target(node, label);
        targets.push(target);
        Bindings end = switch (node.kind()) {
            case FOR_STMT -> loop(target, entry);
            case RANGE_STMT -> range(target, entry);
            default -> clauses(node, entry);
        };
        targets.pop();
        return leaving(node, end.or(target.broken));
    }

    private Bindings loop(Target loop, Bindings entry) {
        Node condition = loop.statement.has("Cond") ? loop.statement.get("Cond") : null;
        if (condition == null) {
            rounds(loop, entry, UnaryOperator.identity());
            return Bindings.UNREACHED;
        }
        Bindings head = rounds(loop, entry, bindings -> values.given(condition, true, bindings));
        note(condition, head);
        return values.given(condition, false, head);
    }

    private Bindings range(Target loop, Bindings before) {
        Node node = loop.statement;
        Type type = node.x().type();
        Range count = values.of(node.x(), before);
        Range keys = IntegerValues.isSequence(type)
                ? Range.INDEX
                : type.isInteger() && (type.basic().signed || count.isNatural())
                        ? new Range(0, Math.max(count.high(), 1) - 1)
                        : Range.LONG;
        // What is ranged over is not always evaluated, and may be read again in each round.
        Bindings head = rounds(loop, before, bindings -> {
            Bindings keyed = node.has("Key") ? store(node.get("Key"), keys, bindings) : bindings;
            return node.has("Value") ? store(node.get("Value"), Range.LONG, keyed) : keyed;
        });
        note(node.x(), before);
        return head;
    }

    /** Runs a loop's body once, and gives the bindings at its head. */
    private Bindings rounds(Target loop, Bindings entry, UnaryOperator<Bindings> enter) {
        Node node = loop.statement;
        Predicate<Symbol> assigned = variable -> variables.assignments(variable).stream()
                .anyMatch(statement -> node.span().contains(statement.span().start()));
        Bindings head = entry.orAfterRounds(arrivals.getOrDefault(node, Bindings.UNREACHED), assigned);
        Bindings end = statement(node.get("Body"), "", enter.apply(head));
        arrive(node, statements(node.list("Post"), end.or(loop.continued)).without(assigned.negate()));
        return head;
    }

    private Bindings clauses(Node node, Bindings entry) {
        boolean tests = node.is(Kind.SWITCH_STMT) && !node.has("Tag");
        Bindings untaken = entry;
        for (Node subject : node.has("Tag") ? node.list("Tag") : node.list("Assign")) {
            untaken = evaluate(subject, untaken);
        }
        List<Node> clauses = node.get("Body").list("List");
        List<Bindings> entries = new ArrayList<>();
        for (Node clause : clauses) {
            Bindings taken = clause.has("Comm") ? statement(clause.get("Comm"), "", untaken) : Bindings.UNREACHED;
            for (Node match : clause.list("List")) {
                note(match, untaken);
                taken = taken.or(tests ? values.given(match, true, untaken) : untaken);
                untaken = tests ? values.given(match, false, untaken) : untaken;
            }
            entries.add(taken);
        }
        Bindings end = clauses.stream().anyMatch(Intervals::isDefault) ? Bindings.UNREACHED : untaken;
        Bindings fallen = Bindings.UNREACHED;
        for (int i = 0; i < clauses.size(); i++) {
            List<Node> code = clauses.get(i).list("Body");
            Bindings after = statements(code, fallen.or(isDefault(clauses.get(i)) ? untaken : entries.get(i)));
            boolean falls = clauses.get(i).anyMatch(each -> each.is(Kind.BRANCH_STMT, "fallthrough"));
            fallen = falls ? after : Bindings.UNREACHED;
            end = end.or(after);
        }
        return end;
    }

    private static boolean isDefault(Node clause) {
        return !clause.has("List") && !clause.has("Comm");
    }
}
