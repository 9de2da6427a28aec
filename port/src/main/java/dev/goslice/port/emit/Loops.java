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

    /** A variable that only the loop's head assigns needs no cell, since each round's closures get a copy of it. */
    private boolean initialise(Node loop, List<Symbol> perRound) {
        Symbol counter = perRound.size() == 1 && loop.get("Init").list("Lhs").size() == 1 ? perRound.get(0) : null;
        if (counter == null
                || !counter.type().isInteger()
                || body.variables.isAddressed(counter)
                || !body.variables.assignments(counter).equals(loop.list("Post"))) {
            loop.list("Init").forEach(body.statements::initial);
            return true;
        }
        Code start = body.expressions.whole(loop.get("Init").get("Rhs"));
        String name = body.scope.newNameBeside(Identifiers.variable(counter.name()) + "Next", start.text());
        Code variable = body.types.value(name, counter.type());
        body.line(variable.type() + " " + name + " = " + start.assignableTo(variable.type()) + ";");
        body.scope.bindCounter(counter, variable);
        return true;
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
