package dev.goslice.port.emit;

import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Callee;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Marks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** References to a package's constants, variables, functions and methods, each of which has its declaration written. */
final class PackageMembers {
    /** A class file holds 65,535 constants. Further parts of tables than this get nested classes, and so their own. */
    private static final int MOST_TABLES = 16;

    private final Pass pass;
    private final Map<JavaClass, Integer> tableCounts = new HashMap<>();

    PackageMembers(Pass pass) {
        this.pass = pass;
    }

    /** Members keep the order of the Go files. */
    static long order(Symbol symbol) {
        return (long) symbol.fileNumber() << Integer.SIZE | symbol.offset();
    }

    void declareClass(GoPackage owner, boolean tests, ClassName name) {
        JavaClass written = pass.javaClass(name);
        pass.functionClasses.add(name);
        String documentation = "";
        for (int i = 0; i < owner.listing().files().size(); i++) {
            // Reading all of a dependency's files for their comments would cost more than translating it.
            if (owner.isTestFile(i) == tests && (owner.listing().named() || i == 0)) {
                Layout layout = new Layout(owner.file(i), pass.known.number(owner.file(i)));
                written.addPreamble(layout.preamble());
                documentation = documentation.isEmpty() ? layout.packageDocumentation() : documentation;
            }
        }
        written.setHeader(documentation + "\npublic final class " + name.simple());
        written.add(JavaClass.Section.CONSTRUCTORS, 0, "\nprivate " + name.simple() + "() {}");
    }

    String constant(Symbol symbol, @Nullable Body user) {
        ClassName home = pass.home(symbol);
        pass.use(symbol, home);
        pass.reach(symbol, home, () -> new Declarations(pass).constant(symbol));
        // Java lets a field's value name a later field only together with its class.
        boolean later = user != null
                && user.declaration.is(Kind.VALUE_SPEC)
                && user.file.owner() == symbol.owner()
                && user.declaration.get("Names").names(Symbol.Kind.CONSTANT)
                && order(user.declaration.get("Names").symbol()) <= order(symbol);
        return field(symbol, home, later);
    }

    String variable(Symbol symbol, @Nullable Body user) {
        if (symbol.owner().listing().bodiless() && pass.known.toRun) {
            throw new Untranslatable(symbol + " is not translated");
        }
        ClassName home = pass.home(symbol);
        pass.use(symbol, home);
        pass.withVariables.add(symbol.owner());
        pass.reach(symbol, home, () -> new Declarations(pass).variable(symbol));
        if (user != null && pass.known.toRun && pass.facts.holds(Facts.Kind.UNTRANSLATED, symbol)) {
            throw new Untranslatable("the value of " + symbol + " is not translated");
        }
        return field(symbol, home, false);
    }

    private String field(Symbol symbol, ClassName home, boolean qualified) {
        String name = pass.naming.member(symbol, List.of());
        return qualified ? home + "." + name : home.field(name);
    }

    /** The name of a function in the class that {@link Pass#home} gives. */
    String function(Callee callee, @Nullable Body user) {
        reach(callee, pass.home(callee.symbol()), user);
        return pass.naming.member(callee.symbol(), callee.typeArguments());
    }

    void method(Callee callee, @Nullable Body user) {
        reach(callee, pass.types.className(Objects.requireNonNull(callee.receiver())), user);
    }

    private void reach(Callee callee, ClassName home, @Nullable Body user) {
        Symbol symbol = callee.symbol();
        pass.use(callee, home);
        pass.instantiated.add(symbol);
        pass.reach(callee, home, () -> new Methods(pass).write(callee, pass.javaClass(home)));
        if (user != null && pass.known.toRun && Methods.isStub(symbol)) {
            user.report(Methods.whyStub(callee));
        }
    }

    /** Whether a method is called on its struct's object, rather than given its receiver as an argument. */
    boolean isInstanceMethod(Callee callee) {
        Named receiver = Objects.requireNonNull(callee.receiver());
        Symbol method = callee.symbol();
        return !pass.types.hasHolder(receiver)
                && (!pass.known.nilness.acceptsNil(method) || pass.known.nilness.ignoresReceiver(method))
                && !pass.facts.holds(Facts.Kind.CALLED_ON_NIL, method);
    }

    /** Moves the making of a table, or of a part of one, into a method of its own, and gives the call. */
    Code table(Body user, Object key, Type type, Function<Body, Code> value) {
        Body inner = new Body(pass, user.target, user.file, user.declaration);
        Body.Prepared prepared = inner.prepare(() -> value.apply(inner));
        String name = pass.naming.helper(key, user.file.owner(), "table");
        String holder = Identifiers.type(name);
        JavaType java = pass.types.of(type);
        if (user.target.methods().add(name)) {
            String method = method(inner, name, java, prepared);
            if (tableCounts.merge(user.target, 1, Integer::sum) > MOST_TABLES) {
                user.target.nested().add(holder);
                method = "\nprivate static final class " + holder + " " + Marks.block(method);
            }
            user.target.add(JavaClass.Section.SUPPORT, 0, method);
        }
        return Code.call(user.target.nested().contains(holder) ? holder + "." + name : name, java)
                .with(Code.FRESH);
    }

    /** The same for any value. */
    Code helper(Body user, Object key, String wanted, JavaType type, Body.Prepared value) {
        GoFile file = user.file;
        String name = pass.naming.helper(List.of(key, wanted), file.owner(), wanted);
        if (user.target.methods().add(name)) {
            user.target.add(JavaClass.Section.SUPPORT, 0, method(user, name, type, value));
        }
        return Code.call(name, type).with(Code.FRESH);
    }

    private static String method(Body user, String name, JavaType type, Body.Prepared value) {
        String code = Marks.block(value.lines() + "\nreturn " + value.value() + ";");
        return Methods.suppressions(user) + "\nprivate static " + type + " " + name + "() " + code;
    }
}
