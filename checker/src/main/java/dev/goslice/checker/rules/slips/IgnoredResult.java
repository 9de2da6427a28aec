package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.TryTree;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Slip;
import dev.goslice.effects.Effect;
import dev.goslice.effects.Effects;
import dev.goslice.effects.Operation;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

@AutoService(Rule.class)
public final class IgnoredResult extends SlipRule {
    /** Their other methods that return a slice or a string have no other effect, with or without the annotation. */
    private static final Set<String> FUNCTIONS = Set.of("Slices", "Maps", "Strings", "Bytes", "Strconv", "GoString");

    /** These are for {@code DiscardedAppend}, which knows when one is called for what it writes. */
    private static final Set<Operation> APPENDS = EnumSet.of(
            Operation.APPEND,
            Operation.APPEND_ALL,
            Operation.APPEND_SOME,
            Operation.INSERT,
            Operation.DELETE,
            Operation.REWRITE,
            Operation.GROW);

    @Override
    public String summary() {
        return "The result of a library function that changes nothing, such as concat, clone or from, is ignored.";
    }

    @Override
    public void inspect(Code code) {
        for (Node statement : code.all(Kind.EXPRESSION_STATEMENT)) {
            Node call = statement.child(0);
            if (!call.isLibraryCall() || !isPure(code, call) || isMeantToPanic(statement) || isTimed(code, statement)) {
                continue;
            }
            Node operand = call.operands().isEmpty() ? call : call.operands().get(0);
            boolean alike = operand != call && operand.typeName().equals(call.typeName());
            String unchanged = alike ? " and leaves " + operand.quoted() + " as it is" : "";
            Slip slip = code.report(
                    this,
                    call,
                    call.name() + " returns a new value" + unchanged + ", and that result is ignored; "
                            + (alike ? "assign it" : "use it"));
            Element variable = operand.isName() ? operand.element() : null;
            if (alike && variable != null && !variable.getModifiers().contains(Modifier.FINAL)) {
                slip.fix(
                        "Assign the result to " + operand.quoted(),
                        new Edit.AssignBack(call.span(), operand.span()),
                        false);
            }
        }
    }

    private static boolean isPure(Code code, Node call) {
        // Reading an element for nothing is how Go checks bounds early.
        if (code.contents.containerOf(call) != null || !(call.element() instanceof ExecutableElement method)) {
            return false;
        }
        boolean value = call.family().isContainer() || call.family() == Family.STRING;
        boolean pure = value
                        && (FUNCTIONS.contains(call.owner())
                                || call.ownerFamily().isContainer()
                                || Classes.isAnnotated(method, "CheckReturnValue"))
                || call.calls("Fmt", "errorf")
                || call.calls("Errors", "newError")
                || call.calls("Go", "copyOf");
        Effect effect = pure
                ? Effects.of(call.owner(), call.name(), method.getParameters().size())
                : null;
        return pure && (effect == null || !APPENDS.contains(effect.operation()));
    }

    /** A benchmark makes the call in a loop that its {@code B} controls. */
    private static boolean isTimed(Code code, Node statement) {
        for (Node outer = statement; outer != statement.member; outer = outer.parent) {
            for (Node control :
                    outer.isLoop() ? outer.children.subList(0, outer.children.size() - 1) : List.<Node>of()) {
                for (Node part : code.within(control)) {
                    if (part.typeName().equals("B") || part.typeName().equals("PB")) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** A test of a panic makes the call inside a {@code try}, or as all that a lambda does. */
    private static boolean isMeantToPanic(Node statement) {
        Node block = statement.parent;
        return block.parent.tree instanceof TryTree attempt
                        && attempt.getBlock() == block.tree
                        && !attempt.getCatches().isEmpty()
                        && block.children.size() <= 2
                || block.parent.kind == Kind.LAMBDA_EXPRESSION
                        && block.children.size() == 1
                        && block.parent.children.size() == 1;
    }
}
