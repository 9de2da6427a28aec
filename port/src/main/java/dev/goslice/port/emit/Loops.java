package dev.goslice.port.emit;

import dev.goslice.port.emit.Jumps.Form;
import dev.goslice.port.emit.Jumps.Target;
import dev.goslice.port.go.Constant;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Marks;
import dev.goslice.port.java.Range;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** {@code for} statements without {@code range}. */
final class Loops {
    private final Body body;

    Loops(Body body) {
        this.body = body;
    }

    boolean loop(Node node, String label) {
        if (node.has("Cond") && node.get("Cond").constant() instanceof Constant.Bool known && !known.value()) {
            node.list("Init").forEach(body.statements::initial);
            return true;
        }
        // Java cannot tell yet whether the variables will stand in the loop's head or before it.
        boolean[] alone = {true};
        Body.Block written = body.block(() -> write(node, label, alone));
        body.append(alone[0] ? written.text() : "\n" + written);
        return written.completes();
    }

    private boolean write(Node node, String label, boolean[] alone) {
        List<Symbol> perRound = perRound(node);
        int declared = body.scope.declarations();
        Body.Block init = body.capture(() -> initialise(node, perRound));
        List<String> initLines = Marks.lines(init.text());
        boolean initInHead = initLines.size() <= 1;
        if (!initInHead) {
            body.append(init.text());
            alone[0] = body.scope.declarations() == declared;
        }
        boolean tested = node.has("Cond") && !node.get("Cond").isConstant();
        Body.Prepared test =
                body.prepare(() -> tested ? body.expressions.whole(node.get("Cond")) : Code.of("", JavaType.BOOLEAN));
        declared = body.scope.declarations();
        Body.Block post = body.block(() -> {
            node.list("Post").forEach(body.statements::initial);
            return true;
        });
        List<String> postLines = Marks.lines(post.text());
        boolean postInHead = body.scope.declarations() == declared
                && postLines.stream().allMatch(line -> line.endsWith(";") && !line.startsWith("throw"));

        Target target = new Target(Form.LOOP, label, "loop");
        Body.Block code = body.jumps.within(
                target,
                () -> body.block(() -> {
                    if (!test.lines().isEmpty()) {
                        body.append(test.lines());
                        body.line("if (" + test.value().negated() + ") " + Marks.block("\nbreak;"));
                    }
                    return round(node, target, perRound, postInHead ? "" : post.text());
                }));
        String condition = test.lines().isEmpty() ? test.value().text() : "";
        String first = initInHead && !initLines.isEmpty() ? initLines.get(0) : ";";
        String step = postInHead
                ? postLines.stream()
                        .map(line -> line.substring(0, line.length() - 1))
                        .collect(Collectors.joining(", "))
                : "";
        String head = first.equals(";") && step.isEmpty()
                ? "while (" + (condition.isEmpty() ? "true" : condition) + ") "
                : "for (" + first + " " + condition + "; " + step + ") ";
        body.line(target.prefix() + head + code);
        return tested || target.broken;
    }

    /** The loop's variables of which a closure or pointer could show that each round has its own. */
    private List<Symbol> perRound(Node loop) {
        if (!loop.has("Init") || body.file.sharesLoopVariables()) {
            return List.of();
        }
        List<Symbol> shared = Assignments.declaredBy(loop.get("Init")).stream()
                .map(Node::symbol)
                .filter(variable -> body.variables.isAddressed(variable)
                        || body.variables.isCaptured(variable)
                                && (body.variables.isAssigned(variable) || body.variables.isChangedInPlace(variable)))
                .toList();
        List<Node> head = new ArrayList<>(loop.children());
        head.remove(loop.get("Body"));
        for (Symbol variable : shared) {
            if (head.stream()
                    .anyMatch(part -> part.anyMatch(
                            node -> node.is(Kind.FUNC_LIT) && node.anyMatch(name -> name.names(variable))))) {
                throw new Untranslatable("a closure in the head of a loop uses the loop's variable " + variable.name());
            }
        }
        return shared;
    }

    private boolean initialise(Node loop, List<Symbol> perRound) {
        if (loop.has("Init") && !counter(loop, perRound)) {
            body.statements.initial(loop.get("Init"));
        }
        return true;
    }

    /** Declares a counter with the range that its loop keeps it in: as an int, if that holds it. */
    private boolean counter(Node loop, List<Symbol> perRound) {
        Node init = loop.get("Init");
        List<Node> names = init.list("Lhs");
        if (!init.is(Kind.ASSIGN_STMT, ":=")
                || names.size() != 1
                || !loop.has("Cond")
                || !loop.has("Post")
                || names.get(0).isBlank()) {
            return false;
        }
        Symbol variable = names.get(0).symbol();
        Node test = loop.get("Cond").bare();
        long step = step(loop.get("Post"), variable);
        boolean rising = step > 0;
        if (step == 0
                || !variable.type().isInteger()
                || !body.variables.assignments(variable).equals(loop.list("Post"))
                || body.variables.isAddressed(variable)
                || body.variables.isCaptured(variable) && perRound.isEmpty()
                || !test.is(Kind.BINARY_EXPR)
                || !test.token().matches(rising ? "<=?" : ">=?")
                || !test.x().names(variable)
                || test.y()
                        .anyMatch(node -> node.names(variable)
                                || node.isCall()
                                || node.is(Kind.FUNC_LIT)
                                || node.is(Kind.COMPOSITE_LIT))) {
            return false;
        }
        Code start = body.expressions.whole(init.get("Rhs"));
        Range limit = body.expressions.value(test.get("Y")).range();
        long slack = test.token().endsWith("=") ? 0 : 1;
        Range inside = rising
                ? new Range(start.range().low(), limit.high() - slack)
                : new Range(limit.low() + slack, start.range().high());
        Range reached = inside.apply("+", Range.exactly(step)).or(start.range());
        boolean bounded = inside.low() <= inside.high()
                && reached.within(Types.range(variable.type()))
                && !reached.equals(Range.LONG)
                && (variable.type().basic().signed || reached.isNatural() && limit.isNatural());
        JavaType java = bounded && reached.within(Range.INT) && start.type().isIntOrLess()
                ? JavaType.INT
                : body.types.of(variable.type());
        String name = body.scope.newNameBeside(
                Identifiers.variable(variable.name()) + (perRound.isEmpty() ? "" : "Next"), start.text());
        body.line(java + " " + name + " = " + start.assignableTo(java) + ";");
        // Only the test sees a value past the range, and it is a plain comparison.
        body.scope.bindCounter(variable, Code.of(name, java).in(bounded ? inside : Types.range(variable.type())));
        return true;
    }

    /** By how much a statement changes a variable, or 0 if that is not a small constant. */
    private static long step(Node post, Symbol variable) {
        if (post.is(Kind.INC_DEC_STMT)) {
            return !post.x().names(variable) ? 0 : post.token().equals("++") ? 1 : -1;
        }
        boolean adds = post.is(Kind.ASSIGN_STMT, "+=");
        return (adds || post.is(Kind.ASSIGN_STMT, "-="))
                        && post.get("Lhs").names(variable)
                        && post.get("Rhs").constant() instanceof Constant.Whole amount
                        && amount.value().bitLength() < Integer.SIZE
                ? amount.value().longValue() * (adds ? 1 : -1)
                : 0;
    }

    /** One round: its own copies of the variables, the body, and what could not stand in the head. */
    private boolean round(Node loop, Target target, List<Symbol> perRound, String post) {
        Node code = loop.get("Body");
        Map<Symbol, Place> changed = new LinkedHashMap<>();
        for (Symbol variable : perRound) {
            Place shared = body.places.local(variable);
            boolean changes = body.variables.isChangedInPlace(variable)
                    || body.variables.assignments(variable).stream()
                            .anyMatch(statement ->
                                    code.span().contains(statement.span().start()));
            if (changes) {
                changed.put(variable, shared);
                body.scope.declare(variable, shared.read(), null);
            } else {
                Code value = body.conversions.owned(shared.read(), variable.type());
                String name = body.scope.newName(variable, "");
                body.line(value.type().unboxed() + " " + name + " = " + value + ";");
                body.scope.bind(
                        variable,
                        new Scope.Local(
                                Code.of(name, value.type().unboxed())
                                        .in(value.range())
                                        .with(Code.STABLE),
                                false,
                                false));
            }
        }
        if (post.isEmpty() && changed.isEmpty()) {
            return body.statements.contents(code);
        }
        target.round = new Target(Form.BLOCK, null, "round");
        if (!body.jumps.labelled(target.round, () -> body.statements.contents(code))) {
            return false;
        }
        changed.forEach((variable, place) -> body.line(place.writer().apply(body.scope.read(variable)) + ";"));
        body.append(post);
        return true;
    }
}
