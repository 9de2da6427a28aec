package dev.goslice.port.emit;

import dev.goslice.Ptr;
import dev.goslice.port.decide.Memory;
import dev.goslice.port.decide.Variables;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The local variables of a method. Java lets none hide another, and lets a lambda use only those that never change. */
final class Scope {
    /**
     * @param variable the Java variable; for a cell, the {@code Ptr}
     * @param owns whether no other variable refers to the same struct or array
     */
    record Local(Code variable, boolean cell, boolean owns) {}

    private final Body body;
    private final Deque<Set<String>> blocks = new ArrayDeque<>(List.of(new HashSet<>()));
    private final Set<String> names = new HashSet<>();
    private final Map<Symbol, Local> locals = new HashMap<>();

    /** Java variables whose Go scope, that of an if or a switch, has ended. The next of the same name may have them. */
    private Map<String, JavaType> vacant = new HashMap<>();

    /** Variables that the lambda of a defer or go statement uses. */
    private final Set<Symbol> deferred = new HashSet<>();

    /** Every name in the Go code. */
    private final Set<String> written = new HashSet<>();

    private final Set<Symbol> early = new HashSet<>();
    private int declarations;

    Scope(Body body, Node declaration) {
        this.body = body;
        declaration.walk(node -> {
            if (node.is(Node.Kind.DEFER_STMT) || node.is(Node.Kind.GO_STMT)) {
                node.walk(name -> !name.hasSymbol() || deferred.add(name.symbol()));
            } else if (node.is(Node.Kind.IDENT)) {
                written.add(node.token());
                // No local variable may hide a package's variable that is used here.
                if (node.names(Symbol.Kind.VARIABLE)
                        && node.symbol().isGlobal()
                        && node.symbol().owner() == body.file.owner()) {
                    names.add(body.pass.naming.member(node.symbol(), List.of()));
                }
            }
            return true;
        });
    }

    /** Runs the code of a Java block. */
    <T> T block(Supplier<T> code) {
        blocks.push(new HashSet<>());
        try {
            return code.get();
        } finally {
            blocks.pop().forEach(this::release);
        }
    }

    /** Runs the code of a lambda, which cannot assign the variables around it. */
    <T> T lambda(Supplier<T> code) {
        Map<String, JavaType> outer = vacant;
        vacant = new HashMap<>();
        try {
            return block(code);
        } finally {
            vacant = outer;
        }
    }

    void release(String name) {
        names.remove(name);
        vacant.remove(name);
    }

    /** Ends the Go scope of the variables that a statement declared. */
    void vacate(Node statement) {
        for (Node name : statement.list("Lhs")) {
            Local local = name.defines() ? locals.get(name.symbol()) : null;
            if (local != null && isReusable(name.symbol()) && names.contains(local.variable.text())) {
                vacant.put(local.variable.text(), local.variable.type());
            }
        }
    }

    boolean isReusable(Symbol variable) {
        return !body.variables.isShared(variable) && !deferred.contains(variable);
    }

    /** A name for a counter that Go does not have. */
    String newCounter() {
        return newName(Stream.of("i", "j", "k")
                .filter(name -> !written.contains(name) && !names.contains(name))
                .findFirst()
                .orElse("index"));
    }

    /** How many Java variables have been declared so far. */
    int declarations() {
        return declarations;
    }

    String newName(String wanted) {
        return newNameBeside(wanted, "");
    }

    /** A name for a variable with that initial value, in which a lambda or switch may have declared others. */
    String newNameBeside(String wanted, String initial) {
        boolean declares = initial.contains("->");
        String name = Identifiers.unique(
                wanted,
                candidate -> names.contains(candidate)
                        || declares
                                && Pattern.compile("(?<![\\w.#])" + Pattern.quote(candidate) + "\\b")
                                        .matcher(initial)
                                        .find());
        names.add(name);
        blocks.element().add(name);
        declarations++;
        return name;
    }

    String newName(Symbol variable, String suffix) {
        return newName(wanted(variable) + suffix);
    }

    private static String wanted(Symbol variable) {
        return variable.name().equals("_") ? "unused" : Identifiers.variable(variable.name());
    }

    /** Stores a value in a variable of the translation's own, unless it can simply be repeated. */
    Code keep(String wanted, Code value) {
        return value.has(Code.STABLE)
                ? value
                : temporary(wanted, value, value.type().unboxed().text());
    }

    Code temporary(String wanted, Code value, String declaredType) {
        String name = newNameBeside(wanted, value.text());
        body.line(declaredType + " " + name + " = " + value + ";");
        return Code.of(name, value.type().unboxed())
                .in(value.range())
                .with(Code.STABLE | value.traits() & (Code.FRESH | Code.NEVER_NULL));
    }

    boolean has(Symbol symbol) {
        Local local = locals.get(symbol);
        return local != null
                && (names.contains(local.variable.text())
                        || local.variable.text().equals("this"));
    }

    Local local(Symbol variable) {
        return Objects.requireNonNull(locals.get(variable), variable.name());
    }

    void bind(Symbol variable, Local local) {
        locals.put(variable, local);
    }

    /** Lets a Go variable stand for a Java one that has its value, and is never changed unless the Go one is. */
    void bind(Symbol variable, Code java, boolean owns) {
        Variables variables = body.variables;
        boolean stable = !variables.isAssigned(variable)
                || body.types.isMutable(variable.type()) && variables.isShared(variable);
        Code held = Code.of(java.text(), java.type())
                .in(
                        stable
                                ? java.range()
                                : Range.of(variable.type()).and(java.type().isIntOrLess() ? Range.INT : Range.LONG))
                .with(stable ? Code.STABLE | java.traits() & Code.NEVER_NULL : 0);
        bind(variable, new Local(held, false, owns));
    }

    /** Lets a Go variable stand for a loop's counter, which Java changes from round to round. */
    void bindCounter(Symbol variable, Code counter) {
        bind(variable, new Local(Code.of(counter.text(), counter.type()).in(counter.range()), false, false));
    }

    /** Declares a variable earlier than Go does, so that Go's declaration becomes an assignment. */
    void declareEarly(Symbol variable, Node statement) {
        if (early.add(variable) || !has(variable)) {
            body.variables.assign(variable, statement);
            declare(variable, body.descriptors.zero(variable.type()), null);
        }
    }

    /** Whether a name declares a variable that Java does not have yet. */
    boolean isNew(Node name) {
        return name.defines() && !early.contains(name.symbol());
    }

    Code read(Symbol variable) {
        Local local = local(variable);
        return local.cell
                ? body.types.fromBox(local.variable.invoke("get", JavaType.OBJECT), variable.type())
                : local.variable;
    }

    /** Whether the variable must live in a {@code Ptr}. A struct or array is an object already. */
    boolean needsCell(Symbol variable) {
        Variables variables = body.variables;
        return variables.isAddressed(variable)
                ? !body.types.isOwnAddress(variable.type())
                : variables.isCaptured(variable)
                        && variables.isAssigned(variable)
                        && !body.types.isMutable(variable.type());
    }

    /** Whether a struct or array variable needs an object of its own, because a write could show that it has none. */
    boolean needsOwnCopy(Symbol variable, Node within, @Nullable Symbol source) {
        Variables variables = body.variables;
        if (variables.isChangedInPlace(variable)) {
            body.types.changeInPlace(variable.type());
        }
        return body.types.isMutable(variable.type())
                && (variables.isChangedInPlace(variable)
                        || variables.isCaptured(variable)
                        || mayChange(variable.type(), within, source));
    }

    /** Whether the code could write to a value of the type that is in the source variable, or in no local one. */
    boolean mayChange(Type type, Node within, @Nullable Symbol source) {
        return body.pass
                .known
                .writes
                .of(within, other -> other.isLocal() && other != source && !body.variables.isShared(other))
                .overlaps(Memory.inside(type));
    }

    /** Declares a variable. The source is the expression that the value came from, if there is one. */
    void declare(Symbol variable, Code value, @Nullable Node source) {
        Type type = variable.type();
        boolean owns = value.has(Code.FRESH)
                || needsOwnCopy(variable, body.function().code(), source == null ? null : Variables.root(source));
        Code initial = owns ? body.conversions.owned(value, type) : value;
        if (needsCell(variable)) {
            JavaType cell = JavaType.of(Ptr.class, body.types.box(type));
            String name = newNameBeside(wanted(variable), initial.text());
            body.line(cell + " " + name + " = " + Api.go("ptr", cell, body.types.toBox(initial, type)) + ";");
            bind(variable, new Local(Code.of(name, cell).with(Code.STABLE | Code.NEVER_NULL), true, owns));
            return;
        }
        JavaType java = body.types.of(type);
        // Such a length or index stays an int, as Java's own are.
        if (body.intervals.fitsInt(variable)
                || type.isInteger()
                        && !body.variables.isAssigned(variable)
                        && initial.type().isIntOrLess()
                        && !initial.range().isExact()) {
            java = JavaType.INT;
        }
        String wanted = wanted(variable);
        boolean reused = isReusable(variable) && vacant.remove(wanted, java);
        String name = reused ? wanted : newNameBeside(wanted, initial.text());
        body.line((reused ? "" : java + " ") + name + " = " + initial.assignableTo(java) + ";");
        bind(variable, Code.of(name, java).in(initial.range()).with(initial.traits()), owns);
    }
}
