package dev.goslice.port.emit;

import dev.goslice.Defer;
import dev.goslice.port.decide.Variables;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Marks;
import java.util.List;
import java.util.Optional;

/** Calls that are made later: by {@code defer}, or by {@code go}. */
final class Deferrals {
    private static final Type.Signature PLAIN = new Type.Signature(List.of(), List.of(), false);

    private final Body body;

    Deferrals(Body body) {
        this.body = body;
    }

    /** Whether try and finally would not do for a function's deferred calls. */
    static boolean needsStack(Node function, Body body) {
        List<Node> deferred = function.findOwn(node -> node.is(Kind.DEFER_STMT));
        return !deferred.isEmpty()
                && (!function.get("Body").list("List").containsAll(deferred)
                        || Variables.results(function).stream().anyMatch(body.variables::isShared)
                        || function.anyMatch(node -> node.is(Kind.BRANCH_STMT, "goto"))
                        || deferred.stream().anyMatch(statement -> mayRecover(statement.get("Call"), body)));
    }

    private static boolean mayRecover(Node call, Body body) {
        Node function = call.get("Fun").name();
        Node name = function.is(Kind.SELECTOR_EXPR) ? function.get("Sel") : function;
        if (!call.builtin().isEmpty()) {
            return List.of("recover", "panic").contains(call.builtin());
        } else if (function.is(Kind.FUNC_LIT)) {
            return function.anyMatch(node -> List.of("recover", "panic").contains(node.builtin()));
        } else if (!name.names(Symbol.Kind.FUNCTION) && !name.names(Symbol.Kind.METHOD)) {
            return true;
        }
        if (function != name && function.x().type().isInterface()) {
            return true;
        }
        return !body.pass.library.isOpaque(name.symbol())
                && (!name.symbol().declaration().is(Kind.FUNC_DECL)
                        || name.symbol()
                                .declaration()
                                .anyMatch(node -> node.builtin().equals("recover")));
    }

    /** The statements after a defer, in a try whose finally makes the call. */
    boolean withFinally(Node statement, List<Node> rest, int end) {
        Node call = statement.get("Call");
        body.at(statement);
        Body.Block last;
        Body.Block ahead;
        try {
            ahead = body.capture(() -> evaluateOperands(call));
            last = body.block(() -> isPlainBlock(call)
                    ? body.statements.contents(call.get("Fun").name().get("Body"))
                    : body.statements.discard(call));
        } catch (RuntimeException failure) {
            body.statements.untranslated(statement, Body.reason(failure));
            return body.statements.sequence(rest, statement.span(), end);
        }
        body.append(ahead.text());
        Body.Block guarded = body.block(() -> body.statements.sequence(rest, statement.span(), end));
        body.line("try " + guarded + " finally " + last);
        return guarded.completes() && last.completes();
    }

    private static boolean isPlainBlock(Node call) {
        Node function = call.get("Fun").name();
        return function.is(Kind.FUNC_LIT)
                && function.type().equals(PLAIN)
                && function.findOwn(node ->
                                node.is(Kind.RETURN_STMT) || node.is(Kind.DEFER_STMT) || node.is(Kind.LABELED_STMT))
                        .isEmpty();
    }

    /** A function's body, with a stack of deferred calls that may recover from a panic and change the results. */
    boolean withStack(Node block) {
        Frame frame = body.function();
        JavaType defer = JavaType.of(Defer.class);
        String stack =
                body.scope.temporary("defer", Code.create(defer), defer.text()).text();
        frame.deferred = stack;
        Jumps.Target exit = new Jumps.Target(Jumps.Form.BLOCK, null, "body");
        if (frame.named.stream().anyMatch(body.variables::isShared)) {
            frame.exit = exit;
        }
        Body.Block guarded = body.jumps.within(exit, () -> body.statements.block(block));
        frame.exit = null;
        String thrown = body.scope.block(() -> body.scope.newName("panic"));
        body.line(exit.prefix() + "try " + guarded
                + " catch (" + JavaType.of(Throwable.class) + " " + thrown + ") "
                + Marks.block("\n" + stack + ".caught(" + thrown + ");")
                + " finally " + Marks.block("\n" + stack + ".run();"));
        return frame.results.isEmpty() || body.jumps.returnNamed();
    }

    /** Whether an expression calls a function that itself calls recover. */
    boolean callsRecover(Node call) {
        Node function = call.isCall() ? call.get("Fun").name() : call;
        Node name = function.is(Kind.SELECTOR_EXPR) ? function.get("Sel") : function;
        boolean declared = (name.names(Symbol.Kind.FUNCTION) || name.names(Symbol.Kind.METHOD))
                && !body.pass.library.isOpaque(name.symbol());
        return call.isCall()
                && body.pass.known.recovers(declared ? name.symbol().declaration() : function);
    }

    /** Only a deferred function itself can recover, and not one that it calls. An empty stack hides the panic. */
    void withoutPanic(Node call) {
        JavaType defer = JavaType.of(Defer.class);
        Code stack = body.scope.temporary("noPanic", Code.create(defer), defer.text());
        body.line(stack.invoke("add", JavaType.VOID, thunk(call)) + ";");
        body.line(stack.invoke("run", JavaType.VOID) + ";");
    }

    /** Evaluates a call's operands now, and gives a Runnable that makes the call. */
    Code thunk(Node call) {
        Signatures.FunctionType runnable = body.pass.signatures.functionType(PLAIN);
        Node function = call.get("Fun").name();
        List<Node> arguments = call.list("Args");
        if (function.is(Kind.FUNC_LIT)
                && function.type().signature().results().isEmpty()
                && !function.type().signature().variadic()
                && arguments.size() == function.type().signature().parameters().size()) {
            // The parameters become variables that the lambda uses.
            body.expressions.runAhead(List.of(), arguments);
            List<Optional<Symbol>> parameters =
                    Functions.parameters(function.get("Type").get("Params"));
            for (int i = 0; i < arguments.size(); i++) {
                Node argument = arguments.get(i);
                parameters
                        .get(i)
                        .ifPresentOrElse(
                                parameter -> {
                                    body.variables.capture(parameter);
                                    body.scope.declare(
                                            parameter, body.expressions.value(argument, parameter.type()), argument);
                                },
                                () -> body.statements.discard(argument));
            }
            return body.functions.literal(function, List.of(), runnable);
        }
        evaluateOperands(call);
        return body.functions.lambda(
                new Functions.Written(
                        List.of(), body.scope.lambda(() -> body.capture(() -> body.statements.discard(call)))),
                runnable);
    }

    private boolean evaluateOperands(Node call) {
        Expressions expressions = body.expressions;
        expressions.runAhead(List.of(), List.of(call));
        Node function = call.get("Fun").name();
        if (Calls.isMethodValue(function)) {
            body.calls.evaluateReceiver(function);
        } else if (call.builtin().isEmpty() && !Expressions.isFunctionByName(function)) {
            expressions.evaluated(function, body.scope.keep("function", expressions.value(function)));
        }
        for (Node argument : call.list("Args")) {
            if (!argument.isConstant()
                    && !argument.isNil()
                    && !(argument.type() instanceof Type.Tuple)
                    && !argument.is(Kind.FUNC_LIT)) {
                expressions.evaluated(
                        argument, body.scope.keep("argument", expressions.owned(argument, argument.type())));
            }
        }
        return true;
    }
}
