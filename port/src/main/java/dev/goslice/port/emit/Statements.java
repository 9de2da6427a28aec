package dev.goslice.port.emit;

import dev.goslice.port.go.Constant;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Span;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import java.util.List;

/**
 * Statements, by kind. Each writer returns whether Java thinks that control can go on after what it wrote, because
 * javac rejects a statement that it cannot reach.
 */
final class Statements {
    private final Body body;

    Statements(Body body) {
        this.body = body;
    }

    /** The statements of a block, without its braces. */
    boolean contents(Node block) {
        return list(
                block.list("List"), Layout.opening(block.span()), block.span().end());
    }

    Body.Block block(Node block) {
        return body.block(() -> contents(block));
    }

    /** Statements with the comments between the opening and the end. */
    boolean list(List<Node> statements, Span opening, int end) {
        boolean completes = Gotos.hasTarget(statements)
                ? body.gotos.list(statements, opening, end)
                : sequence(statements, opening, end);
        Span last = statements.isEmpty()
                ? opening
                : statements.get(statements.size() - 1).span();
        body.append(body.layout.between(last, new Span(end, end, last.endLine(), last.endLine())));
        return completes;
    }

    /** Statements that nothing jumps into. */
    boolean sequence(List<Node> statements, Span opening, int end) {
        Span previous = opening;
        for (int i = 0; i < statements.size(); i++) {
            Node statement = statements.get(i);
            body.append(body.layout.between(previous, statement.span()));
            if (statement.is(Kind.DEFER_STMT) && body.function().deferred == null) {
                return body.deferrals.withFinally(statement, statements.subList(i + 1, statements.size()), end);
            }
            if (!guarded(statement, end)) {
                return false;
            }
            previous = statement.span();
        }
        return true;
    }

    /** A statement that cannot be translated is kept as a comment, and throws when it is reached. */
    boolean guarded(Node statement, int end) {
        body.at(statement);
        Body.Block written;
        try {
            written = body.capture(() -> statement(statement, ""));
        } catch (RuntimeException failure) {
            written = body.capture(() -> untranslated(statement, Body.reason(failure)));
        }
        body.expressions.forget(statement);
        body.append(written.text());
        if (!written.text().isEmpty()) {
            body.append(body.layout.trailing(statement.span(), end));
        }
        return written.completes();
    }

    boolean untranslated(Node statement, String reason) {
        body.append(body.quoted(statement));
        String thrown = "throw " + body.untranslated(statement, reason) + ";";
        if (statement.is(Kind.RETURN_STMT)) {
            body.line(thrown);
            return false;
        }
        // The condition keeps the statements after it reachable, and so translated.
        body.line(body.pass.known.toRun ? "if (true) " + thrown : "");
        for (Node name : Assignments.declaredBy(statement)) {
            if (body.scope.isNew(name)) {
                body.scope.declare(
                        name.symbol(), body.descriptors.zero(name.symbol().type()), null);
            }
        }
        return true;
    }

    boolean statement(Node node, String label) {
        switch (node.kind()) {
            case EXPR_STMT -> {
                if (body.deferrals.callsRecover(node.x())) {
                    body.deferrals.withoutPanic(node.x());
                    return true;
                }
                body.expressions.runAhead(List.of(), List.of(node.x()));
                return discard(node.x());
            }
            case LABELED_STMT -> {
                return statement(node.get("Stmt"), node.get("Label").token());
            }
            case BLOCK_STMT -> {
                Body.Block block = block(node);
                body.line(block.toString());
                return block.completes();
            }
            case ASSIGN_STMT, INC_DEC_STMT -> body.assignments.statement(node);
            case DECL_STMT -> declaration(node.get("Decl"));
            case SEND_STMT -> send(node);
            case GO_STMT -> body.line(Api.go("go", JavaType.VOID, body.deferrals.thunk(node.get("Call"))) + ";");
            case DEFER_STMT ->
                body.line(body.function().deferred + ".add(" + body.deferrals.thunk(node.get("Call")) + ");");
            case EMPTY_STMT -> {}
            default -> {
                return control(node, label);
            }
        }
        return true;
    }

    private boolean control(Node node, String label) {
        node.list("Init").stream().filter(init -> !node.is(Kind.FOR_STMT)).forEach(this::initial);
        boolean completes = switch (node.kind()) {
            case RETURN_STMT -> body.jumps.exit(node);
            case BRANCH_STMT -> body.jumps.branch(node);
            case IF_STMT -> conditional(node);
            case FOR_STMT -> body.loops.loop(node, label);
            case RANGE_STMT -> body.ranges.loop(node, label);
            case SWITCH_STMT -> body.switches.onValue(node, label);
            case TYPE_SWITCH_STMT -> body.switches.onType(node, label);
            case SELECT_STMT -> body.switches.select(node, label);
            default -> throw new Untranslatable("this kind of statement is not translated");
        };
        node.list("Init").forEach(body.scope::vacate);
        return completes;
    }

    /** A statement in the head of another, after which Java must think that the other can be reached. */
    void initial(Node statement) {
        Body.Block written = body.capture(() -> statement(statement, ""));
        body.append(written.completes() ? written.text() : "\nif (true) " + written);
    }

    /** Evaluates an expression for its effects alone. */
    boolean discard(Node expression) {
        Node node = expression.bare();
        boolean effects = node.isCall()
                || List.of("copy", "recover").contains(node.builtin())
                || node.type() instanceof Type.Tuple;
        if (node.is(Kind.CALL_EXPR) && effects && !body.expressions.isEvaluated(node)) {
            String call = body.calls.call(node).statement();
            // A switch that yields a value is no statement.
            body.line(
                    call.startsWith(Body.INLINE)
                            ? "var " + body.scope.newNameBeside("unused", call) + " = " + call + ";"
                            : call + ";");
            return !node.builtin().equals("panic");
        } else if (node.isReceive()) {
            body.line(body.expressions.value(node.x()).invoke("receive", JavaType.VOID) + ";");
        } else if (node.anyMatch(Statements::mayHaveEffect) && !node.isConstant() && !node.is(Kind.FUNC_LIT)) {
            unused(body.expressions.value(node));
        }
        return true;
    }

    private static boolean mayHaveEffect(Node node) {
        return switch (node.kind()) {
            case CALL_EXPR, INDEX_EXPR, SLICE_EXPR, STAR_EXPR, SELECTOR_EXPR, TYPE_ASSERT_EXPR, BINARY_EXPR ->
                !node.isType() && node.name() == node;
            default -> node.isReceive();
        };
    }

    void unused(Code value) {
        body.scope.temporary("unused", value.standalone(), "var");
    }

    private void send(Node node) {
        body.expressions.runAhead(List.of(), List.of(node.get("Chan"), node.get("Value")));
        body.line(body.expressions.value(node.get("Chan")).invoke("send", JavaType.VOID, sent(node)) + ";");
    }

    Code sent(Node send) {
        Type element = send.get("Chan").type().element();
        return body.types.toBox(body.expressions.value(send.get("Value"), element), element);
    }

    private void declaration(Node declaration) {
        Span previous = Layout.opening(declaration.span());
        for (Node specification : declaration.list("Specs")) {
            if (specification.is(Kind.VALUE_SPEC)) {
                body.append(body.layout.between(previous, specification.span()));
                body.at(specification);
                if (declaration.token().equals("var")) {
                    body.assignments.declaration(specification);
                } else {
                    specification.list("Names").forEach(name -> constant(name, specification));
                }
                previous = specification.span();
            }
        }
    }

    private void constant(Node name, Node specification) {
        Symbol symbol = name.symbol();
        Code value = name.isBlank() ? null : body.constants.definition(symbol, specification);
        if (value != null) {
            String java = body.scope.newName(symbol, "");
            body.line("final " + value.type() + " " + java + " = " + value + ";");
            body.scope.bind(
                    symbol,
                    new Scope.Local(
                            Code.of(java, value.type()).in(value.range()).with(Code.STABLE), false, false));
        }
    }

    private boolean conditional(Node node) {
        Node condition = node.get("Cond");
        // In a dependency, code for other platforms or for debugging would only drag more of it in.
        if (condition.constant() instanceof Constant.Bool known
                && !body.file.owner().listing().named()) {
            List<Node> taken = node.list(known.value() ? "Body" : "Else");
            return taken.isEmpty() || statement(taken.get(0), "");
        }
        Code test = body.expressions.whole(condition);
        Body.Block then = block(node.get("Body"));
        if (!node.has("Else")) {
            body.line("if (" + test + ") " + then);
            return true;
        }
        Node other = node.get("Else");
        Body.Block otherwise = other.is(Kind.IF_STMT) ? body.block(() -> guarded(other, 0)) : block(other);
        body.line("if (" + test + ") " + then + " else "
                + otherwise.asElse(other.is(Kind.IF_STMT) && !other.has("Init")));
        return then.completes() || otherwise.completes();
    }
}
