package dev.goslice.cli.fix;

import static dev.goslice.cli.fix.NotApplicableException.require;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.finding.Span;
import java.util.Collection;
import java.util.List;

/** Works out the text for each kind of {@link Edit}, touching no more of the file than it must. */
final class EditWriter {
    private final Syntax syntax;
    private final Imports imports;
    private final Patch patch = new Patch();

    private EditWriter(Syntax syntax) {
        this.syntax = syntax;
        imports = new Imports(syntax);
    }

    static List<TextEdit> write(Syntax syntax, Collection<Edit> edits) throws NotApplicableException {
        EditWriter writer = new EditWriter(syntax);
        for (Edit edit : edits) {
            writer.write(edit);
        }
        writer.imports.edits().forEach(writer.patch::add);
        return writer.patch.edits();
    }

    private void write(Edit edit) throws NotApplicableException {
        if (edit instanceof Edit.Wrap wrap) {
            Expression wrapped = expression(wrap.expression());
            require(!Accumulators.carries(wrapped));
            surround(wrapped, imports.runtimeClass("Slices") + "." + wrap.function() + "(", ")");
        } else if (edit instanceof Edit.AssignBack assign) {
            assign(expression(assign.target()), call(assign.call()));
        } else if (edit instanceof Edit.ZeroLength zero) {
            zeroLength(call(zero.make()));
        } else if (edit instanceof Edit.Rename rename) {
            replace(call(rename.call()).getName(), rename.method());
        } else if (edit instanceof Edit.CallOn on) {
            callOn(expression(on.expression()), "." + on.method() + "()");
        } else if (edit instanceof Edit.Substitute substitute) {
            substitute(expression(substitute.expression()), expression(substitute.replacement()));
        } else if (edit instanceof Edit.StoreBack store) {
            storeBack(syntax.around(store.after()), call(store.get()), store.variable());
        } else if (edit instanceof Edit.UseEquals equals) {
            useEquals(syntax.at(equals.comparison(), BinaryExpr.class));
        } else if (edit instanceof Edit.Unsigned unsigned) {
            surround(expression(unsigned.expression()), "Byte.toUnsignedInt(", ")");
        } else if (edit instanceof Edit.CopyByAppend copy) {
            copyByAppend(call(copy.copy()));
        } else {
            throw new IllegalArgumentException("no text is known for " + edit);
        }
    }

    /** Stores the result of a call that is a statement in a variable, or where a {@code get} read from. */
    private void assign(Expression target, MethodCallExpr call) throws NotApplicableException {
        Node statement = call.getParentNode().orElseThrow();
        require(statement instanceof ExpressionStmt);
        if (target instanceof MethodCallExpr get) {
            surround(call, setterFor(get), ")");
        } else {
            require(Expressions.isVariable(target) && Expressions.isRepeatable(target));
            patch.replace(syntax.start(call), syntax.start(call), syntax.text(target) + " = ");
        }
    }

    /** For {@code m.get(k)} gives {@code m.set(k, }, which the value and a parenthesis complete. */
    private String setterFor(MethodCallExpr get) throws NotApplicableException {
        require(get.getNameAsString().equals("get") && get.hasScope() && Expressions.isRepeatable(get));
        StringBuilder setter = new StringBuilder(syntax.text(get.getScope().orElseThrow())).append(".set(");
        get.getArguments().forEach(key -> setter.append(syntax.text(key)).append(", "));
        return setter.toString();
    }

    private void zeroLength(MethodCallExpr make) throws NotApplicableException {
        require(make.getArguments().size() >= 2);
        Expression length = make.getArgument(1);
        if (make.getArguments().size() == 2) {
            patch.replace(syntax.start(length), syntax.start(length), "0, ");
        } else {
            require(Expressions.isRepeatable(length));
            replace(length, "0");
        }
    }

    private void callOn(Expression receiver, String call) {
        boolean bare = Expressions.isPrimary(receiver);
        surround(receiver, bare ? "" : "(", bare ? call : ")" + call);
    }

    private void substitute(Expression old, Expression replacement) throws NotApplicableException {
        require(Expressions.isRepeatable(replacement) && Stability.argumentsHold(syntax, replacement, old));
        String text = syntax.text(replacement);
        replace(old, Expressions.isPrimary(replacement) ? text : "(" + text + ")");
    }

    private void storeBack(Node after, MethodCallExpr get, String variable) throws NotApplicableException {
        // In append(m.get(k), v) the key is read just before it is needed again.
        require(after.isAncestorOf(get) || Stability.argumentsHold(syntax, get, after));
        addAfter(after, setterFor(get) + variable + ");");
    }

    private void addAfter(Node node, String added) throws NotApplicableException {
        Node statement = node;
        while (!(statement instanceof Statement)) {
            statement = statement.getParentNode().orElseThrow(NotApplicableException::new);
        }
        Node parent = statement.getParentNode().orElseThrow();
        require(!(parent instanceof LambdaExpr));
        if (parent instanceof BlockStmt
                || parent instanceof SwitchEntry entry && entry.getType() == SwitchEntry.Type.STATEMENT_GROUP) {
            patch.add(syntax.lineAfter(statement, added));
        } else {
            surround(statement, "{ ", " " + added + " }");
        }
    }

    private void useEquals(BinaryExpr comparison) throws NotApplicableException {
        boolean negated = comparison.getOperator() == BinaryExpr.Operator.NOT_EQUALS;
        require(negated || comparison.getOperator() == BinaryExpr.Operator.EQUALS);
        Expression left = comparison.getLeft();
        surround(comparison, negated ? "!" : "", ")");
        callOn(left, "");
        // Comments beside the operator stay.
        int operator = syntax.start(syntax.tokenAfter(left));
        int after = operator + comparison.getOperator().asString().length();
        int right = syntax.start(comparison.getRight());
        patch.replace(
                syntax.isBlank(syntax.end(left), operator) ? syntax.end(left) : operator,
                syntax.isBlank(after, right) ? right : after,
                ".equals(");
    }

    private void copyByAppend(MethodCallExpr copy) throws NotApplicableException {
        require(copy.getArguments().size() == 2);
        assign(copy.getArgument(0), copy);
        replace(copy.getName(), copy.hasScope() ? "appendAll" : imports.builtIn("appendAll"));
    }

    private Expression expression(Span span) throws NotApplicableException {
        return syntax.at(span, Expression.class);
    }

    private MethodCallExpr call(Span span) throws NotApplicableException {
        return syntax.at(span, MethodCallExpr.class);
    }

    private void surround(Node node, String opening, String closing) {
        patch.surround(syntax.start(node), syntax.end(node), opening, closing);
    }

    private void replace(Node node, String text) {
        patch.replace(syntax.start(node), syntax.end(node), text);
    }
}
