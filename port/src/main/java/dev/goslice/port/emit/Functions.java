package dev.goslice.port.emit;

import dev.goslice.port.decide.Variables;
import dev.goslice.port.emit.Calls.Arguments;
import dev.goslice.port.emit.Calls.Invocation;
import dev.goslice.port.emit.Signatures.FunctionType;
import dev.goslice.port.go.Callee;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The bodies of functions, and functions as values. */
final class Functions {
    /** The names of a Java method's or lambda's parameters, and its code. */
    record Written(List<String> parameters, Body.Block code) {}

    private final Body body;

    Functions(Body body) {
        this.body = body;
    }

    /** The variables of a parameter list, with nothing where one has no name. */
    static List<Optional<Symbol>> parameters(Node list) {
        List<Optional<Symbol>> parameters = new ArrayList<>();
        for (Node field : list.list("List")) {
            if (!field.has("Names")) {
                parameters.add(Optional.empty());
            }
            field.list("Names")
                    .forEach(name -> parameters.add(name.isBlank() ? Optional.empty() : Optional.of(name.symbol())));
        }
        return parameters;
    }

    /** Writes a function whose Java parameters have these types. {@code self} is the variable that {@code this} is. */
    Written write(
            Node function,
            Frame frame,
            List<Optional<Symbol>> variables,
            List<JavaType> javaTypes,
            Optional<Symbol> self) {
        List<String> names = new ArrayList<>();
        Body.Block code = body.inFunction(
                frame,
                () -> body.capture(() -> {
                    List<Runnable> setUp = new ArrayList<>();
                    for (int i = 0; i < variables.size(); i++) {
                        JavaType java = javaTypes.get(i);
                        names.add(variables
                                .get(i)
                                .map(variable -> parameter(variable, java, function, setUp))
                                .orElseGet(() -> body.scope.newName("unused")));
                    }
                    self.ifPresent(variable -> receiver(variable, function));
                    setUp.forEach(Runnable::run);
                    return code(function, frame);
                }));
        return new Written(names, code);
    }

    private String parameter(Symbol variable, JavaType java, Node function, List<Runnable> setUp) {
        Scope scope = body.scope;
        Type type = variable.type();
        boolean cell = scope.needsCell(variable);
        boolean copied = scope.needsOwnCopy(variable, function, null);
        boolean unusual = !java.equals(body.types.of(type))
                && (body.variables.isAssigned(variable) || java.unboxed().equals(JavaType.BYTE));
        if (cell || unusual || copied && !scope.isReusable(variable)) {
            String name = scope.newName(variable, "Argument");
            setUp.add(() -> scope.declare(variable, received(name, java, type), null));
            return name;
        }
        String name = scope.newName(variable, "");
        Code value = received(name, java, type);
        scope.bind(variable, value, copied);
        if (copied) {
            setUp.add(() -> body.line(name + " = " + body.conversions.owned(value, type) + ";"));
        }
        return name;
    }

    private Code received(String name, JavaType java, Type type) {
        Code value = Code.of(name, java);
        return java.isBox()
                ? body.types.fromBox(value, type)
                : value.in(value.range().and(Range.of(type)));
    }

    private void receiver(Symbol variable, Node function) {
        Code self = Code.of("this", body.types.of(variable.type())).with(Code.STABLE | Code.NEVER_NULL);
        if (body.scope.needsCell(variable)
                || body.scope.needsOwnCopy(variable, function, null)
                || body.variables.isAssigned(variable)) {
            body.scope.declare(variable, self, null);
        } else {
            body.scope.bind(variable, self, false);
        }
    }

    private boolean code(Node function, Frame frame) {
        Node block = function.get("Body");
        boolean stacked = Deferrals.needsStack(function, body);
        boolean bare = !function.findOwn(node -> node.is(Kind.RETURN_STMT) && !node.has("Results"))
                .isEmpty();
        frame.named.addAll(Variables.results(function));
        boolean shared = frame.named.stream().anyMatch(body.variables::isShared);
        for (Symbol result : frame.named) {
            if (shared) {
                function.findOwn(node -> node.is(Kind.RETURN_STMT) && node.has("Results"))
                        .forEach(exit -> body.variables.assign(result, exit));
            }
            if (stacked || bare || shared || body.variables.isUsed(result)) {
                body.scope.declare(result, body.descriptors.zero(result.type()), null);
            }
        }
        boolean completes = stacked ? body.deferrals.withStack(block) : body.statements.contents(block);
        if (completes && !frame.results.isEmpty()) {
            body.line("throw " + Code.create(JavaType.of(AssertionError.class), "\"unreachable\"") + ";");
            return false;
        }
        return completes;
    }

    /** A function literal, a function's name, a method value or a method expression, as a Java function of that type. */
    Code value(Node expression, FunctionType type) {
        Node node = expression.name();
        Type.Signature signature = expression.type().signature();
        if (node.is(Kind.FUNC_LIT)) {
            return literal(node, parameters(node.get("Type").get("Params")), type);
        } else if (node.names(Symbol.Kind.FUNCTION)) {
            Callee callee = Callee.function(node);
            boolean direct = body.pass.library.function(callee.symbol()).isEmpty()
                    && type.equals(body.pass.signatures.functionType(callee.signature()));
            return direct
                    ? function(body.pass.home(callee.symbol()) + "::" + body.pass.members.function(callee, body), type)
                    : forwarding(callee.signature(), type, arguments -> body.calls.function(callee, arguments));
        } else if (node.x().isType()) {
            return forwarding(signature, type, arguments -> {
                List<Operand> operands = arguments.operands();
                Place self = Place.of(
                        operands.get(0).as(node.x().type(), body), node.x().type());
                return body.calls.method(
                        body.calls.receiver(self, node.get("Sel").symbol().memberName()),
                        new Arguments(operands.subList(1, operands.size()), arguments.spread(), null));
            });
        }
        return body.inline(() -> methodValue(node, signature, type));
    }

    private Code methodValue(Node node, Type.Signature signature, FunctionType type) {
        Calls.Receiver receiver = body.calls.receiver(node);
        Callee callee = receiver.selection().callee();
        Type.Method method = Objects.requireNonNull(receiver.selection().method());
        boolean direct = body.types.libraryClass(receiver.type()).isEmpty()
                && (callee == null || body.pass.members.isInstanceMethod(callee))
                && type.equals(body.pass.signatures.functionType(signature))
                && type.result().equals(body.pass.signatures.result(method));
        if (direct) {
            if (callee != null) {
                body.pass.members.method(callee, body);
            }
            Code self = receiver.selection().needsAddress()
                    ? receiver.value()
                    : body.conversions.owned(receiver.value(), receiver.type());
            return function(self.standalone().at(Code.PRIMARY) + "::" + body.pass.signatures.methodName(method), type);
        }
        // The receiver may be a local variable that Java changes.
        Calls.Receiver kept = body.calls.kept(receiver.holding(Code.of(
                receiver.value().text(),
                receiver.value().precedence(),
                receiver.value().type())));
        return forwarding(signature, type, arguments -> body.calls.method(kept, arguments));
    }

    /** A function literal whose lambda has these parameters. */
    Code literal(Node literal, List<Optional<Symbol>> parameters, FunctionType type) {
        Frame frame = new Frame(literal, literal.type().signature().results(), type.result());
        return lambda(write(literal, frame, parameters, type.parameters(), Optional.empty()), type);
    }

    /** A function value for a parameter that is another functional interface than its own. */
    Code adapted(Operand operand, Type.Signature signature, FunctionType type) {
        Node node = operand.node();
        if (node != null && node.isNil()) {
            return Code.nullOf(type.type());
        }
        if (node != null && !body.expressions.isEvaluated(node) && Expressions.isFunctionByName(node)) {
            return value(node, type);
        }
        Code function = operand.as(signature, body);
        Code kept = body.scope.temporary("function", function, function.type().text());
        return forwarding(signature, type, arguments -> body.calls.value(kept, signature, arguments));
    }

    private Code forwarding(Type.Signature signature, FunctionType type, Function<Arguments, Invocation> call) {
        return lambda(forward(signature, type.parameters(), type.result(), List.of(), call), type);
    }

    /** Code that hands its parameters to a call, and returns the results. */
    Written forward(
            Type.Signature signature,
            List<JavaType> javaTypes,
            JavaType result,
            List<String> wanted,
            Function<Arguments, Invocation> call) {
        List<String> names = new ArrayList<>();
        Body.Block code = body.scope.lambda(() -> body.capture(() -> {
            List<Operand> operands = new ArrayList<>();
            for (int i = 0; i < javaTypes.size(); i++) {
                Type type = signature.parameters().get(i);
                names.add(
                        body.scope.newName(i < wanted.size() ? wanted.get(i) : String.valueOf((char) ('a' + i % 26))));
                operands.add(Operand.of(
                        received(names.get(i), javaTypes.get(i), type).with(Code.STABLE), type));
            }
            Invocation invocation = call.apply(new Arguments(operands, signature.variadic(), null));
            List<Type> results = signature.results();
            if (results.isEmpty() || result.equals(JavaType.VOID)) {
                body.line(invocation.statement() + ";");
                return true;
            }
            body.line("return " + body.results.passOn(invocation.value(), results, results, result) + ";");
            return false;
        }));
        return new Written(names, code);
    }

    Code lambda(Written written, FunctionType type) {
        List<String> lines = Marks.lines(written.code.text());
        String only = lines.size() == 1 && !lines.get(0).contains("//") ? lines.get(0) : "";
        boolean returns = only.startsWith("return ");
        boolean calls = type.result().equals(JavaType.VOID)
                && written.code.completes()
                && only.endsWith(");")
                && !only.contains(" = ")
                && !only.startsWith("if ");
        String code = returns || calls
                ? only.substring(returns ? "return ".length() : 0, only.length() - 1)
                : written.code.toString();
        return function(
                (written.parameters.size() == 1 ? written.parameters.get(0) : "(" + Code.list(written.parameters) + ")")
                        + " -> " + code,
                type);
    }

    private static Code function(String text, FunctionType type) {
        return Code.of(text, Code.LOOSEST, type.type()).with(Code.NEEDS_TARGET | Code.NEVER_NULL);
    }
}
