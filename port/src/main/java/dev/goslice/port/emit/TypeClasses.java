package dev.goslice.port.emit;

import dev.goslice.Boxed;
import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Callee;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Span;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaClass.Section;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import dev.goslice.port.java.Marks;
import java.util.List;
import java.util.Map;

/** The class of a Go type, and the wrappers that give its values their methods inside an interface. */
final class TypeClasses {
    /** The wrapper of a struct's value. Its bare object stands for a pointer. */
    static final String BY_VALUE = "ByValue";

    /** The wrapper of a pointer to a named type that has no class of objects. */
    static final String BY_POINTER = "ByPointer";

    private TypeClasses() {}

    static void write(Pass pass, Type type, JavaClass target) {
        Body body = bodyFor(pass, type, target);
        String documentation = "";
        boolean exported = target.name().javaPackage().equals(pass.naming.sharedPackage());
        if (type instanceof Named named) {
            documentation = Declarations.documentation(body.layout, body.file, body.declaration);
            pass.instantiated.add(named.symbol());
            exported = named.symbol().isExported();
            target.addPreamble(body.layout.preamble());
            if (isOwn(type)) {
                named.definition().methods().stream()
                        .filter(method -> !method.name().equals("_"))
                        .forEach(method -> pass.members.method(Callee.method(named, method), null));
            }
        }
        pass.signatures.separate(pass.known.methodSet(type.isInterface() ? type : new Type.Pointer(type)));
        String access = pass.access(target.name(), exported);
        if (type.isInterface()) {
            new InterfaceClasses(body, type).write(documentation, access);
        } else if (pass.types.hasHolder(type)) {
            holder(body, (Named) type, documentation + "\n" + access);
        } else {
            new StructClasses(body, type).write(documentation, access);
        }
    }

    private static Body bodyFor(Pass pass, Type type, JavaClass target) {
        if (type instanceof Named named && !named.symbol().isUniversal()) {
            return new Body(pass, target, named.symbol().file(), named.symbol().declaration());
        }
        GoFile file = pass.known.roots.get(0).file(0);
        Node nothing = new Node(
                Node.Kind.EMPTY_STMT,
                new Span(0, 0, 1, 1),
                "",
                new Node.Typing(null, null, null, List.of(), false, false),
                Map.of());
        return new Body(pass, target, file, nothing);
    }

    /** Whether the type is declared in a package that the user named. */
    static boolean isOwn(Type type) {
        return type instanceof Named named && named.symbol().owner().listing().named();
    }

    /** Go's name for a type. Two local types of one name are told apart by a number that is never shown. */
    static String goName(Type type) {
        boolean local = type instanceof Named named && !named.symbol().isGlobal();
        return Literals.string(type + (local ? "#" + ((Named) type).symbol().offset() : ""));
    }

    private static void holder(Body body, Named type, String start) {
        Pass pass = body.pass;
        JavaClass target = body.target;
        String simple = target.name().simple();
        boolean possible = pass.types.obstacle(type).isEmpty();
        boolean wraps = possible && !pass.known.methodSet(type).isEmpty();
        if (possible) {
            String underlying = pass.descriptors.ofUnderlying(type);
            Code descriptor = wraps
                    ? Api.go(
                            "named",
                            JavaType.OBJECT,
                            underlying,
                            goName(type),
                            pass.types.box(type).unboxed().equals(pass.types.of(type))
                                    ? simple + "::new"
                                    : "value -> new " + simple + "(value)")
                    : Api.go("named", JavaType.OBJECT, underlying, goName(type));
            target.add(
                    Section.CONSTANTS,
                    0,
                    "\npublic static final " + pass.descriptors.javaType(type) + " TYPE = " + descriptor + ";");
        }
        target.fields().addAll(List.of("TYPE", "type", "value"));
        Interfaces.Implemented implemented = pass.interfaces.implementedBy(type, false);
        target.setHeader(start + "final class " + simple + (wraps ? parents(pass, type, implemented) : ""));
        target.add(
                Section.CONSTRUCTORS,
                0,
                wraps ? constructor(pass, simple, type, "TYPE") : "\nprivate " + simple + "() {}");
        if (wraps) {
            implemented.methods().forEach(method -> target.add(Section.SUPPORT, 0, forwarder(body, type, method)));
        }
        Type pointer = new Type.Pointer(type);
        if (possible && pass.facts.holds(Facts.Kind.BOXED, pointer)) {
            wrapper(body, BY_POINTER, pointer);
        }
    }

    static void wrapper(Body body, String name, Type type) {
        Pass pass = body.pass;
        if (pass.known.methodSet(type).isEmpty()) {
            return;
        }
        Interfaces.Implemented implemented = pass.interfaces.implementedBy(type, false);
        StringBuilder members = new StringBuilder(constructor(pass, name, type, pass.descriptors.of(type)));
        implemented.methods().forEach(method -> members.append('\n').append(forwarder(body, type, method)));
        body.target.nested().add(name);
        body.target.add(
                Section.SUPPORT,
                1,
                "\n/** A " + Literals.javadocLine(type.toString())
                        + " inside an interface. */\npublic static final class " + name
                        + parents(pass, type, implemented) + " " + Marks.block(members.toString()));
    }

    private static String parents(Pass pass, Type type, Interfaces.Implemented implemented) {
        return " extends " + JavaType.of(Boxed.class, pass.types.box(type)) + implemented.clause("implements");
    }

    private static String constructor(Pass pass, String name, Type type, String descriptor) {
        Code value = pass.types.value("value", type);
        return "\npublic " + name + "(" + value.type() + " value) "
                + Marks.block("\nsuper(" + descriptor + ", " + pass.types.toBox(value, type) + ");");
    }

    private static String forwarder(Body body, Type type, Type.Method method) {
        return new Methods(body.pass)
                .forwarder(body, body.types.fromBox(Code.of("this.value", JavaType.OBJECT), type), type, method);
    }
}
