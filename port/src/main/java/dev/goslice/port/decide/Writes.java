package dev.goslice.port.decide;

import dev.goslice.port.go.Named;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What code may write, itself or through what it calls. */
public final class Writes {
    /** Calls into these packages let other goroutines' writes be seen, or run functions that they were given before. */
    private static final Set<String> YIELDING = Set.of("sync", "sync/atomic", "runtime");

    /** The functions of fmt whose last operands are only read. A String method is taken to write nothing. */
    private static final Pattern PRINTERS = Pattern.compile("(Print|Sprint|Fprint|Append)(f|ln)?|Errorf");

    private record Direct(Memory memory, List<Symbol> callees) {}

    private final Predicate<Symbol> isOpaque;
    private final Map<Symbol, Direct> direct = new HashMap<>();
    private final Map<Symbol, Memory> total = new HashMap<>();

    /** Opaque functions are judged by their arguments and not by their bodies. */
    public Writes(Predicate<Symbol> isOpaque) {
        this.isOpaque = isOpaque;
    }

    /** What the code may write, leaving out the variables that pass the test and their parts. */
    public Memory of(Node code, Predicate<Symbol> ignored) {
        return withCallees(scan(code, ignored));
    }

    /** What a call may write once its operands have been evaluated. */
    public Memory ofCall(Node call) {
        Direct found = new Direct(new Memory(), new ArrayList<>());
        visit(call, found, Symbol::isLocal);
        Node function = call.is(Kind.CALL_EXPR) ? call.get("Fun").bare() : call;
        if (function.is(Kind.FUNC_LIT) || call.list("Args").stream().anyMatch(argument -> argument.is(Kind.FUNC_LIT))) {
            found.memory.add(
                    of(call, variable -> variable.isLocal() && call.span().contains(variable.offset())));
        }
        return withCallees(found);
    }

    private Memory withCallees(Direct found) {
        for (Symbol callee : found.callees) {
            if (!found.memory.isEverything()) {
                found.memory.add(total.computeIfAbsent(callee, this::reachedFrom));
            }
        }
        return found.memory;
    }

    private Memory reachedFrom(Symbol function) {
        Memory memory = new Memory();
        Set<Symbol> seen = new HashSet<>(Set.of(function));
        Deque<Symbol> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty() && !memory.isEverything()) {
            Symbol next = waiting.remove();
            Memory known = total.get(next);
            if (known != null) {
                memory.add(known);
            } else {
                Direct found = direct.computeIfAbsent(next, key -> scan(key.declaration(), Symbol::isLocal));
                memory.add(found.memory);
                found.callees.stream().filter(seen::add).forEach(waiting::add);
            }
        }
        return memory;
    }

    private Direct scan(Node code, Predicate<Symbol> ignored) {
        Direct found = new Direct(new Memory(), new ArrayList<>());
        code.walk(node -> {
            visit(node, found, ignored);
            return !found.memory.isEverything();
        });
        return found;
    }

    private void visit(Node node, Direct found, Predicate<Symbol> ignored) {
        if (node.isReceive() || node.is(Kind.SEND_STMT) || Variables.rangesOverFunction(node)) {
            found.memory.addEverything();
        } else if (node.isCall()) {
            call(node, found);
        } else if (List.of("append", "copy", "clear", "delete").contains(node.builtin())) {
            passed(node.list("Args").get(0).type(), found.memory);
        }
        for (Node target : targets(node)) {
            Symbol root = Variables.root(target);
            if (!target.isBlank() && !target.defines() && (root == null || !ignored.test(root))) {
                found.memory.add(target);
            }
        }
    }

    private static List<Node> targets(Node node) {
        return switch (node.kind()) {
            // The x of a type switch's "x := y.(type)" is no variable.
            case ASSIGN_STMT ->
                node.list("Lhs").stream()
                        .filter(target -> !target.is(Kind.IDENT) || target.hasSymbol())
                        .toList();
            case INC_DEC_STMT -> node.list("X");
            case RANGE_STMT -> node.has("Value") ? List.of(node.get("Key"), node.get("Value")) : node.list("Key");
            default -> List.of();
        };
    }

    private void call(Node call, Direct found) {
        Node function = call.get("Fun").name();
        Node name = function.is(Kind.SELECTOR_EXPR) ? function.get("Sel") : function;
        if (function.is(Kind.FUNC_LIT)
                || name.names(Symbol.Kind.METHOD) && name.symbol().isUniversal()) {
            return;
        }
        if (!name.names(Symbol.Kind.FUNCTION) && !name.names(Symbol.Kind.METHOD) || isAbstract(name.symbol())) {
            found.memory.addEverything();
        } else if (!isOpaque.test(name.symbol())) {
            found.callees.add(name.symbol());
        } else if (YIELDING.contains(name.symbol().packagePath())) {
            found.memory.addEverything();
        } else {
            if (name.symbol().hasPointerReceiver()) {
                found.memory.addPointee(function.x().type().dereferenced());
            }
            passArguments(call, name.symbol(), found.memory);
        }
    }

    private void passArguments(Node call, Symbol function, Memory memory) {
        List<Node> arguments = call.list("Args");
        List<Type> parameters =
                function.type().underlying() instanceof Type.Signature signature ? signature.parameters() : List.of();
        boolean prints = function.packagePath().equals("fmt")
                && PRINTERS.matcher(function.name()).matches();
        for (int i = 0; i < (prints ? Math.min(arguments.size(), parameters.size() - 1) : arguments.size()); i++) {
            Node argument = arguments.get(i);
            if (i < parameters.size() && parameters.get(i).isInterface() && hasOwnCode(argument.type())) {
                memory.addEverything();
            } else if (!argument.is(Kind.FUNC_LIT)) {
                passed(argument.type(), memory);
            }
        }
    }

    /** Whether the type's methods, which the library can call through an interface, are the program's. */
    private boolean hasOwnCode(Type type) {
        return type.dereferenced() instanceof Named named && !isOpaque.test(named.symbol());
    }

    private boolean isAbstract(Symbol function) {
        return function.kind() == Symbol.Kind.METHOD
                && !function.hasPointerReceiver()
                && (isOpaque.test(function)
                        ? function.packagePath().equals("io")
                        : !function.declaration().is(Kind.FUNC_DECL)
                                || function.declaration().get("Name").symbol() != function);
    }

    private static void passed(Type type, Memory memory) {
        Type underlying = type.underlying();
        if (underlying instanceof Type.Slice || underlying instanceof Type.MapOf) {
            memory.addElements(type.element());
        } else if (underlying instanceof Type.Pointer) {
            memory.addPointee(type.element());
        } else if (underlying instanceof Type.Signature || type.isInterface() || type instanceof Type.Parameter) {
            memory.addEverything();
        }
    }
}
