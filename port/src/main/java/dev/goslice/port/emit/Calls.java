package dev.goslice.port.emit;

import dev.goslice.Errors;
import dev.goslice.port.decide.Facts;
import dev.goslice.port.decide.Nilness;
import dev.goslice.port.go.Callee;
import dev.goslice.port.go.MemberName;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Selection;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls of functions, methods and function values. */
final class Calls {
    /** A call as a Java statement, and the Go value that it gives, which may need a cast or a mask around it. */
    record Invocation(String statement, Supplier<Code> result) {
        static Invocation of(Code call) {
            return new Invocation(call.text(), () -> call);
        }

        Code value() {
            return result.get();
        }
    }

    /** With {@code spread}, the last operand is the whole slice of a variadic function. */
    record Arguments(
            List<Operand> operands,
            boolean spread,
            @Nullable Node call) {
        Arguments after(Operand first) {
            List<Operand> all = new ArrayList<>(List.of(first));
            all.addAll(operands);
            return new Arguments(all, spread, null);
        }
    }

    /** The value that a method is called on, once embedded fields have been followed to the type that has it. */
    record Receiver(Code value, Type type, Selection selection) {
        Receiver holding(Code other) {
            return new Receiver(other, type, selection);
        }
    }

    private final Body body;
    private final Map<Node, Receiver> evaluated = new HashMap<>();

    Calls(Body body) {
        this.body = body;
    }

    Invocation call(Node node) {
        if (node.isConversion()) {
            Node operand = node.get("Args");
            return Invocation.of(
                    operand.isNil()
                            ? body.descriptors.zero(node.type())
                            : body.conversions.explicit(operand, node.type()));
        } else if (!node.builtin().isEmpty()) {
            return body.builtins.call(node, arguments(node));
        }
        Node function = node.get("Fun").name();
        if (function.names(Symbol.Kind.FUNCTION)) {
            return function(Callee.function(function), arguments(node));
        } else if (isMethodValue(function)) {
            Receiver ahead = evaluated.remove(function);
            return method(ahead != null ? ahead : receiver(function), arguments(node));
        }
        return value(body.expressions.value(function), node.get("Fun").type().signature(), arguments(node));
    }

    static boolean isMethodValue(Node node) {
        return node.is(Kind.SELECTOR_EXPR)
                && node.get("Sel").names(Symbol.Kind.METHOD)
                && !node.x().isType();
    }

    private Arguments arguments(Node call) {
        List<Node> written = call.list("Args");
        if (written.size() == 1 && written.get(0).type() instanceof Type.Tuple tuple) {
            List<Code> parts = body.results.parts(body.expressions.value(written.get(0)), tuple.parts());
            List<Operand> operands = new ArrayList<>();
            for (int i = 0; i < parts.size(); i++) {
                operands.add(Operand.of(parts.get(i), tuple.parts().get(i)));
            }
            return new Arguments(operands, false, null);
        }
        return new Arguments(
                written.stream().map(Operand::of).toList(), call.token().equals("..."), call);
    }

    Invocation value(Code function, Type.Signature signature, Arguments arguments) {
        Signatures.FunctionType type = body.pass.signatures.functionType(signature);
        return translated(
                function.standalone().at(Code.PRIMARY) + "." + type.method(), signature, type.result(), arguments);
    }

    Invocation function(Callee callee, Arguments arguments) {
        return body.libraryCalls.function(callee, arguments).orElseGet(() -> {
            Type.Signature signature = callee.signature();
            String name = body.pass.members.function(callee, body);
            return translated(
                    body.pass.home(callee.symbol()).method(name),
                    signature,
                    body.pass.signatures.result(signature.results()),
                    arguments);
        });
    }

    Receiver receiver(Node selector) {
        Symbol method = selector.get("Sel").symbol();
        Nilness nilness = body.pass.known.nilness;
        boolean passedOn = Nilness.isReceiver(selector.x(), body.declaration)
                && body.pass.facts.holds(
                        Facts.Kind.CALLED_ON_NIL, body.declaration.get("Name").symbol());
        if (selector.x().type() instanceof Type.Pointer
                && (passedOn || Nilness.startsAsNil(selector.x()))
                && Selection.of(selector).path().isEmpty()
                && nilness.mayReturnFirst(method)) {
            body.pass.facts.add(Facts.Kind.CALLED_ON_NIL, method);
        }
        return receiver(
                body.places.of(selector.x()), selector.get("Sel").symbol().memberName());
    }

    /** Evaluates the receiver of a call that is made later. */
    void evaluateReceiver(Node selector) {
        evaluated.put(selector, kept(receiver(selector)));
    }

    /** A receiver in a variable that a lambda can use. A method that takes a value gets it as it is now. */
    Receiver kept(Receiver receiver) {
        if (receiver.type.isInterface()) {
            // Go finds the method now, and so panics now.
            Code present = Api.call(Objects.class, "requireNonNull", body.types.of(receiver.type), receiver.value);
            return receiver.holding(body.scope.keep("receiver", present));
        }
        boolean byValue = !receiver.selection.needsAddress()
                && body.types.libraryClass(receiver.type).isEmpty();
        return receiver.holding(body.scope.keep(
                "receiver", byValue ? body.conversions.owned(receiver.value, receiver.type) : receiver.value));
    }

    Receiver receiver(Place start, MemberName name) {
        Selection selection = Selection.find(start.type(), name).orElseThrow();
        Place place = start;
        for (Type.Field field : selection.path()) {
            // The library's classes have their promoted methods themselves.
            if (body.types.libraryClass(place.type().dereferenced()).isEmpty()) {
                place = body.places.field(place, field);
            }
        }
        Type type = place.type().dereferenced();
        boolean pointer = type != place.type();
        Code value = !selection.needsAddress()
                ? body.places.dereferenced(place).read()
                : pointer ? place.read() : body.places.address(place);
        return new Receiver(value, type, selection);
    }

    Invocation method(Receiver receiver, Arguments arguments) {
        Type.Method method = Objects.requireNonNull(receiver.selection.method());
        Type.Signature signature = method.signature();
        Callee callee = receiver.selection.callee();
        Class<?> provided = body.types.libraryClass(receiver.type).orElse(null);
        if (provided != null && provided.getEnclosingClass() != Errors.class) {
            return body.libraryCalls.method(provided, receiver, arguments);
        }
        String name = body.pass.signatures.methodName(method);
        JavaType result = body.pass.signatures.result(method);
        if (callee != null) {
            if (!receiver.value.has(Code.NEVER_NULL) && body.pass.known.nilness.ignoresReceiver(callee.symbol())) {
                body.pass.facts.add(Facts.Kind.CALLED_ON_NIL, callee.symbol());
            }
            body.pass.members.method(callee, body);
        }
        if (callee == null || body.pass.members.isInstanceMethod(callee)) {
            return translated(receiver.value.standalone().at(Code.PRIMARY) + "." + name, signature, result, arguments);
        }
        Type self = receiver.selection.needsAddress() ? new Type.Pointer(receiver.type) : receiver.type;
        return translated(
                body.types.classOf(receiver.type) + "." + name,
                withReceiver(self, signature),
                result,
                arguments.after(Operand.of(receiver.value, self)));
    }

    static Type.Signature withReceiver(Type receiver, Type.Signature signature) {
        List<Type> parameters = new ArrayList<>(List.of(receiver));
        parameters.addAll(signature.parameters());
        return new Type.Signature(parameters, signature.results(), signature.variadic());
    }

    /** A struct is passed as it is: the function copies it if it has to. */
    private Invocation translated(String function, Type.Signature signature, JavaType result, Arguments arguments) {
        List<Type> parameters = signature.parameters();
        Arguments packed = signature.variadic() && !arguments.spread ? packed(signature, arguments) : arguments;
        String list = list(
                packed,
                i -> packed.operands
                        .get(i)
                        .as(parameters.get(i), body)
                        .assignableTo(body.types.of(parameters.get(i)))
                        .text());
        Code call = Code.of(function + "(" + list + ")", result).with(Code.FRESH);
        return Invocation.of(
                signature.results().size() == 1
                        ? call.in(Range.of(signature.results().get(0)))
                        : call);
    }

    /** The arguments with the variadic ones in a slice. */
    Arguments packed(Type.Signature signature, Arguments arguments) {
        int fixed = signature.parameters().size() - 1;
        Type slice = signature.parameters().get(fixed);
        List<Operand> operands = new ArrayList<>(arguments.operands.subList(0, fixed));
        List<Operand> rest = arguments.operands.subList(fixed, arguments.operands.size());
        operands.add(Operand.of(
                rest.isEmpty() ? body.descriptors.zero(slice) : body.literals.slice(slice.element(), rest), slice));
        return new Arguments(operands, true, null);
    }

    /** The arguments, on the lines that Go has them on. */
    String list(Arguments arguments, IntFunction<String> argument) {
        Node call = arguments.call;
        if (call != null) {
            return body.layout.list(
                    Layout.closing(call.get("Fun").span()),
                    call.list("Args"),
                    call.span().end(),
                    argument);
        }
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < arguments.operands.size(); i++) {
            texts.add(argument.apply(i));
        }
        return Code.list(texts);
    }
}
