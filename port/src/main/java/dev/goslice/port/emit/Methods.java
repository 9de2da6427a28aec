package dev.goslice.port.emit;

import dev.goslice.NoInline;
import dev.goslice.port.go.Callee;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Selection;
import dev.goslice.port.go.Span;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Java methods: for Go's functions and methods, and those that only pass a call on to one. */
final class Methods {
    private final Pass pass;

    Methods(Pass pass) {
        this.pass = pass;
    }

    /** Whether a function gets its signature only. */
    static boolean isStub(Symbol function) {
        return !Intrinsics.has(function)
                && (function.owner().listing().bodiless()
                        || !function.declaration().has("Body"));
    }

    static String whyStub(Callee callee) {
        Symbol symbol = callee.symbol();
        String name = callee.receiver() == null ? symbol.toString() : callee.receiver() + "." + symbol.name();
        return name + (symbol.owner().listing().bodiless() ? " is not translated" : " is not written in Go");
    }

    static String suppressions(Body body) {
        return body.fallsThrough ? "\n" + Api.annotation(SuppressWarnings.class) + "(\"fallthrough\")" : "";
    }

    void write(Callee callee, JavaClass target) {
        Symbol symbol = callee.symbol();
        Node declaration = pass.known.declaration(callee);
        GoFile file = symbol.file();
        Body body = new Body(pass, target, file, declaration);
        Type.Signature signature = callee.signature();
        Named receiver = callee.receiver();
        Type.Method method = new Type.Method(symbol.memberName(), signature);
        String name = receiver == null
                ? pass.naming.member(symbol, callee.typeArguments())
                : pass.signatures.methodName(method);
        JavaType result =
                receiver == null ? pass.signatures.result(signature.results()) : pass.signatures.result(method);
        boolean instance = receiver != null && pass.members.isInstanceMethod(callee);

        List<Optional<Symbol>> variables =
                new ArrayList<>(Functions.parameters(declaration.get("Type").get("Params")));
        Optional<Symbol> self = receiver == null
                ? Optional.empty()
                : Functions.parameters(declaration.get("Recv")).get(0);
        if (receiver != null && !instance) {
            variables.add(0, self);
            signature =
                    Calls.withReceiver(symbol.hasPointerReceiver() ? new Type.Pointer(receiver) : receiver, signature);
        }
        List<JavaType> types =
                signature.parameters().stream().map(pass.types::of).toList();
        Span before = file.before(declaration.span().start());
        String documentation = body.layout.documentation(before, declaration.span());
        Functions.Written code;
        try {
            if (Intrinsics.has(symbol)) {
                code = stub(body, variables, Intrinsics.code(symbol, body));
            } else if (isStub(symbol)) {
                code = throwing(body, variables, body.error(declaration, whyStub(callee)));
            } else {
                code = body.functions.write(
                        declaration,
                        new Frame(declaration, signature.results(), result),
                        variables,
                        types,
                        instance ? self : Optional.empty());
            }
        } catch (RuntimeException failure) {
            code = throwing(body, variables, body.untranslated(declaration, Body.reason(failure)));
        }
        if (isStub(symbol) && symbol.owner().listing().named()) {
            body.report(whyStub(callee));
        }
        boolean noInline = file.comments(before.end(), declaration.span().start()).stream()
                .anyMatch(comment -> comment.text().equals("//go:noinline"));
        boolean unknown = isStub(symbol) && !pass.known.toRun;
        target.methods().add(name);
        target.add(
                JavaClass.Section.METHODS,
                PackageMembers.order(symbol),
                documentation + suppressions(body) + (noInline ? "\n" + Api.annotation(NoInline.class) : "")
                        + "\n" + body.origin() + pass.access(callee, symbol.isExported()) + (instance ? "" : "static ")
                        + (unknown ? "native " : "")
                        + head(result, name, types, code.parameters()) + (unknown ? ";" : " " + code.code()));
    }

    private static Functions.Written throwing(Body body, List<Optional<Symbol>> variables, Code error) {
        return stub(body, variables, "\nthrow " + error + ";");
    }

    private static Functions.Written stub(Body body, List<Optional<Symbol>> variables, String code) {
        List<String> names = body.scope.block(() -> variables.stream()
                .map(variable -> body.scope.newName(
                        variable.map(each -> Identifiers.variable(each.name())).orElse("unused")))
                .toList());
        return new Functions.Written(names, new Body.Block(code, false));
    }

    static String head(JavaType result, String name, List<JavaType> types, List<String> names) {
        return result + " " + name + parameters(types, names);
    }

    static String parameters(List<JavaType> types, List<String> names) {
        List<String> parameters = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            parameters.add(types.get(i) + " " + names.get(i));
        }
        return "(" + Code.list(parameters) + ")";
    }

    /** The method by which a class, standing for the receiver's value, gives an interface what it asks for. */
    String forwarder(Body body, Code receiver, Type type, Type.Method method) {
        String name = pass.signatures.methodName(method);
        JavaType result = pass.signatures.result(method);
        List<JavaType> types =
                method.signature().parameters().stream().map(pass.types::of).toList();
        Callee callee = Selection.find(type, method.name()).orElseThrow().callee();
        List<String> wanted = callee == null || pass.library.isOpaque(callee.symbol())
                ? List.of()
                : Functions.parameters(callee.symbol().declaration().get("Type").get("Params")).stream()
                        .map(variable -> variable.map(each -> Identifiers.variable(each.name()))
                                .orElse("unused"))
                        .toList();
        Functions.Written code;
        try {
            code = body.functions.forward(
                    method.signature(),
                    types,
                    result,
                    wanted,
                    arguments ->
                            body.calls.method(body.calls.receiver(Place.of(receiver, type), method.name()), arguments));
        } catch (RuntimeException failure) {
            code = throwing(
                    body,
                    types.stream().map(each -> Optional.<Symbol>empty()).toList(),
                    body.untranslated(body.declaration, Body.reason(failure)));
        }
        body.target.methods().add(name);
        return "\n" + Api.annotation(Override.class) + "\npublic " + head(result, name, types, code.parameters()) + " "
                + Marks.block(code.code().text());
    }
}
