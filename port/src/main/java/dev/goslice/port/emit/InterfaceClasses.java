package dev.goslice.port.emit;

import dev.goslice.Adapter;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Span;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaClass.Section;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The Java interface of a Go one, with adapters for those of the library's classes that satisfy it. */
final class InterfaceClasses {
    /** The static method that puts an object into an adapter if it needs one. */
    static final String ADAPT = "adaptIfNeeded";

    private final Body body;
    private final Pass pass;
    private final Type type;
    private final JavaClass target;

    InterfaceClasses(Body body, Type type) {
        this.body = body;
        this.type = type;
        pass = body.pass;
        target = body.target;
    }

    void write(String documentation, String access) {
        List<Type> parents = pass.interfaces.parents(type);
        List<JavaType> extended = parents.stream().map(pass.types::of).toList();
        target.setHeader(documentation + "\n" + access + "interface "
                + target.name().simple() + (parents.isEmpty() ? "" : " extends " + Code.list(extended)));
        List<Node> written =
                type instanceof Named && body.declaration.get("Type").has("Methods")
                        ? body.declaration.get("Type").get("Methods").list("List")
                        : List.of();
        for (Type.Method method : Interfaces.methods(type)) {
            target.methods().add(pass.signatures.methodName(method));
            if (parents.stream().noneMatch(parent -> Interfaces.methods(parent).contains(method))) {
                declare(method, written);
            }
        }
        List<Type> adapted = pass.interfaces.adaptedTo(type);
        if (!adapted.isEmpty()) {
            adapters(adapted);
        }
    }

    private void declare(Type.Method method, List<Node> written) {
        Optional<Node> field = written.stream()
                .filter(each -> each.has("Names")
                        && each.get("Names").token().equals(method.name().text()))
                .findFirst();
        List<JavaType> types =
                method.signature().parameters().stream().map(pass.types::of).toList();
        List<String> names = body.scope.block(() -> {
            List<String> chosen = new ArrayList<>();
            for (int i = 0; i < types.size(); i++) {
                int index = i;
                chosen.add(field.flatMap(
                                each -> Functions.parameters(each.get("Type").get("Params"))
                                        .get(index))
                        .map(variable -> body.scope.newName(variable, ""))
                        .orElseGet(() -> body.scope.newName("argument")));
            }
            return chosen;
        });
        String head = "\n"
                + Methods.head(pass.signatures.result(method), pass.signatures.methodName(method), types, names) + ";";
        int position = field.map(written::indexOf).orElse(-1);
        if (position < 0) {
            target.addClose(Section.METHODS, written.size(), head);
            return;
        }
        Span previous = position == 0
                ? Layout.opening(body.declaration.span())
                : written.get(position - 1).span();
        Span own = written.get(position).span();
        target.add(
                Section.METHODS,
                position,
                body.layout.documentation(previous, own)
                        + head
                        + body.layout.trailing(own, body.declaration.span().end()));
    }

    private void adapters(List<Type> adapted) {
        String self = target.name().toString();
        StringBuilder choice = new StringBuilder();
        for (Type provided : adapted) {
            JavaType java = pass.types.classOf(provided.dereferenced());
            String name = Identifiers.unique(
                    "From" + ((Named) provided.dereferenced()).symbol().name(), target.nested()::contains);
            target.nested().add(name);
            Code held = Code.of("this.adapted", java);
            Code receiver = pass.types.hasHolder(provided)
                    ? pass.types.fromBox(held.member("value", JavaType.OBJECT), provided)
                    : held;
            List<String> methods = Interfaces.methods(type).stream()
                    .map(method -> new Methods(pass).forwarder(body, receiver, provided, method))
                    .toList();
            target.add(
                    Section.SUPPORT,
                    1,
                    "\nrecord " + name + "(" + java + " adapted) implements " + self + ", " + JavaType.of(Adapter.class)
                            + " " + Marks.block(String.join("\n", methods)));
            choice.append("\nif (value instanceof ")
                    .append(java)
                    .append(" provided && !(value instanceof ")
                    .append(self)
                    .append(")) ");
            choice.append(Marks.block("\nreturn new " + name + "(provided);"));
        }
        target.add(
                Section.SUPPORT,
                0,
                "\n/** Lets those of the library's classes that have these methods implement this interface. */\nstatic "
                        + JavaType.OBJECT + " " + ADAPT + "(" + JavaType.OBJECT + " value) "
                        + Marks.block(choice + "\nreturn value;"));
    }
}
