package dev.goslice.port.emit;

import dev.goslice.Ptr;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code break}, {@code continue}, {@code goto} and {@code return}. */
final class Jumps {
    /** What a statement is in Java. */
    enum Form {
        LOOP,
        SWITCH,
        /** A block, or a chain of ifs, which only a labelled break leaves. */
        BLOCK,
        /** The body of a loop over a function, which is a lambda. */
        LAMBDA
    }

    /** A statement that a jump can leave or restart. */
    static final class Target {
        final Form form;

        /** Its Go label, which is empty if it has none; null if Go has no such statement. */
        final @Nullable String goLabel;

        /** For each label that a goto reaches through this statement, what must be done first. */
        final Map<String, String> gotos = new HashMap<>();

        /** The jumps that leave a lambda's loop too, and so are made after it. */
        final List<BooleanSupplier> exits = new ArrayList<>();

        /** The variables through which such a jump says which it is, and what it returns. */
        String exit = "";

        String result = "";

        /** The block that continue leaves, when more must follow the body in each round. */
        @Nullable
        Target round;

        boolean broken;
        private final String wanted;
        private String label = "";

        Target(Form form, @Nullable String goLabel, String wanted) {
            this.form = form;
            this.goLabel = goLabel;
            this.wanted = goLabel == null || goLabel.isEmpty() ? wanted : goLabel;
        }

        /** What goes before the statement. */
        String prefix() {
            return label.isEmpty() ? "" : label + ": ";
        }
    }

    private final Body body;
    private final Set<String> labels = new HashSet<>();

    Jumps(Body body) {
        this.body = body;
    }

    <T> T within(Target target, Supplier<T> code) {
        List<Target> targets = body.function().targets;
        targets.add(target);
        try {
            return code.get();
        } finally {
            targets.remove(targets.size() - 1);
        }
    }

    /** Writes a block that jumps may leave, with no braces unless one does. */
    boolean labelled(Target target, BooleanSupplier code) {
        Body.Block block = within(target, () -> body.block(code));
        if (target.broken) {
            body.line(target.prefix() + block);
        } else {
            body.append(block.text().contains(" = ") ? "\n" + block : block.text());
        }
        return block.completes() || target.broken;
    }

    boolean branch(Node node) {
        String label = node.has("Label") ? node.get("Label").token() : "";
        switch (node.token()) {
            case "break" -> leave(innermost(each -> matches(each, label)), false);
            case "continue" -> {
                Target loop =
                        innermost(each -> matches(each, label) && (each.form == Form.LOOP || each.form == Form.LAMBDA));
                leave(loop.round != null ? loop.round : loop, loop.round == null);
            }
            case "goto" -> {
                Target target = innermost(each -> each.gotos.containsKey(label));
                outside(target, () -> {
                    String first = target.gotos.getOrDefault(label, "");
                    if (!first.isEmpty()) {
                        body.line(first);
                    }
                    return leave(target, target.form == Form.LOOP);
                });
            }
            default -> {
                // The switch itself deals with fallthrough.
                return true;
            }
        }
        return false;
    }

    private static boolean matches(Target target, String label) {
        return target.goLabel != null && (label.isEmpty() || label.equals(target.goLabel));
    }

    private Target innermost(Predicate<Target> test) {
        return body.function().targets.stream()
                .filter(test)
                .reduce((outer, inner) -> inner)
                .orElseThrow();
    }

    private boolean leave(Target target, boolean restart) {
        return outside(target, () -> {
            if (target.form == Form.LAMBDA) {
                body.line("return " + restart + ";");
                return false;
            }
            target.broken |= !restart;
            boolean nearest = target.form != Form.BLOCK
                    && target == innermost(each -> each.form == Form.LOOP || !restart && each.form == Form.SWITCH);
            if (!nearest && target.label.isEmpty()) {
                target.label = Identifiers.unique(Identifiers.variable(target.wanted), labels::contains);
                labels.add(target.label);
            }
            body.line((restart ? "continue" : "break") + (nearest ? "" : " " + target.label) + ";");
            return false;
        });
    }

    /** The innermost lambda that lies between here and the target; without a target, the function's end. */
    private @Nullable Target lambdaBefore(@Nullable Target target) {
        List<Target> targets = body.function().targets;
        for (int i = targets.size() - 1; i >= 0 && targets.get(i) != target; i--) {
            if (targets.get(i).form == Form.LAMBDA) {
                return targets.get(i);
            }
        }
        return null;
    }

    /** Makes a jump here, or after the loop whose lambda is in its way. */
    private boolean outside(@Nullable Target target, BooleanSupplier jump) {
        Target lambda = lambdaBefore(target);
        if (lambda == null) {
            return jump.getAsBoolean();
        }
        lambda.exits.add(() -> outside(target, jump));
        body.line(lambda.exit + ".set(" + lambda.exits.size() + ");");
        body.line("return false;");
        return false;
    }

    boolean exit(Node node) {
        Frame frame = body.function();
        List<Node> written = node.list("Results");
        body.expressions.runAhead(List.of(), written);
        if (written.isEmpty()) {
            return exitWithNamed();
        }
        boolean several = written.size() < frame.results.size();
        if (frame.named.stream().noneMatch(body.variables::isShared)) {
            return exitWith(
                    several
                            ? body.results.passOn(
                                    body.expressions.value(written.get(0)),
                                    Results.types(written.get(0)),
                                    frame.results,
                                    frame.javaResult)
                            : body.results.pack(values(written), frame.results, frame.javaResult));
        }
        List<Code> values = several
                ? body.results.converted(
                        body.results.of(written.get(0), true), Results.types(written.get(0)), frame.results)
                : values(written).stream()
                        .map(value -> written.size() > 1 ? body.scope.keep("value", value) : value)
                        .toList();
        for (int i = 0; i < values.size(); i++) {
            Symbol result = frame.named.get(i);
            if (several || !written.get(i).bare().names(result)) {
                body.line(body.places.local(result).writer().apply(values.get(i)) + ";");
            }
        }
        return exitWithNamed();
    }

    private List<Code> values(List<Node> written) {
        List<Type> types = body.function().results;
        List<Code> values = new ArrayList<>();
        Set<Symbol> returned = new HashSet<>();
        for (int i = 0; i < written.size(); i++) {
            Node node = written.get(i).bare();
            boolean last =
                    node.names(Symbol.Kind.VARIABLE) && isLastOwner(node.symbol()) && returned.add(node.symbol());
            values.add(last ? body.expressions.value(node, types.get(i)) : body.expressions.owned(node, types.get(i)));
        }
        return values;
    }

    /** Whether nothing will refer to a variable's struct once the function has returned. */
    private boolean isLastOwner(Symbol variable) {
        return variable.isLocal() && body.scope.local(variable).owns() && !body.variables.isShared(variable);
    }

    private boolean exitWith(Code result) {
        Target outermost = body.function().targets.stream()
                .filter(each -> each.form == Form.LAMBDA)
                .findFirst()
                .orElse(null);
        if (outermost == null) {
            body.line("return " + result + ";");
            return false;
        }
        Code holder = Code.of(outermost.result, JavaType.of(Ptr.class));
        body.line(holder.invoke(
                        "set",
                        JavaType.VOID,
                        result.assignableTo(body.function().javaResult.boxed())) + ";");
        return outside(null, () -> {
            body.line("return " + holder.invoke("get", JavaType.OBJECT) + ";");
            return false;
        });
    }

    private boolean exitWithNamed() {
        Target exit = body.function().exit;
        return exit != null ? leave(exit, false) : outside(null, this::returnNamed);
    }

    /** Returns the named results, or zero values if they have no names. */
    boolean returnNamed() {
        Frame frame = body.function();
        List<Code> values = new ArrayList<>();
        for (int i = 0; i < frame.results.size(); i++) {
            Type type = frame.results.get(i);
            Symbol result = frame.named.isEmpty() ? null : frame.named.get(i);
            Code value = result == null ? body.descriptors.zero(type) : body.scope.read(result);
            values.add(result == null || isLastOwner(result) ? value : body.conversions.owned(value, type));
        }
        body.line(
                values.isEmpty()
                        ? "return;"
                        : "return " + body.results.pack(values, frame.results, frame.javaResult) + ";");
        return false;
    }

    /** Whether a loop's body has a jump that may leave more than the loop. */
    static boolean mayLeave(Node loop) {
        return !loop.findOwn(node -> node.is(Kind.RETURN_STMT) || node.is(Kind.BRANCH_STMT) && node.has("Label"))
                .isEmpty();
    }
}
