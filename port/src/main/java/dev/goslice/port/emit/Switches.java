package dev.goslice.port.emit;

import dev.goslice.Ints;
import dev.goslice.Select;
import dev.goslice.port.emit.Jumps.Form;
import dev.goslice.port.emit.Jumps.Target;
import dev.goslice.port.go.Constant;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Span;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import dev.goslice.port.java.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;

/** {@code switch} and {@code select}: as Java's switch where the cases are constants, and otherwise as a chain of ifs. */
final class Switches {
    /** One link of a chain. The test is empty for {@code default}. */
    private record Branch(String test, Body.Block code) {}

    private final Body body;

    Switches(Body body) {
        this.body = body;
    }

    private static List<Node> clauses(Node statement) {
        return statement.get("Body").list("List");
    }

    /** The statements of a clause. */
    private boolean contents(Node statement, int index) {
        List<Node> clauses = clauses(statement);
        Node clause = clauses.get(index);
        int end = index + 1 < clauses.size()
                ? clauses.get(index + 1).span().start()
                : statement.span().end();
        int line = clause.list("List").stream()
                .mapToInt(each -> each.span().endLine())
                .max()
                .orElse(clause.span().line());
        int start = index == 0
                ? statement.get("Body").span().start()
                : clause.span().start();
        return body.statements.list(clause.list("Body"), new Span(start, start, line, line), end);
    }

    private static boolean fallsThrough(Node clause) {
        return !clause.findOwn(node -> node.is(Kind.BRANCH_STMT, "fallthrough")
                        && node.span().end() >= clause.span().end() - 1)
                .isEmpty();
    }

    boolean onValue(Node node, String label) {
        List<Node> clauses = clauses(node);
        if (!node.has("Tag")) {
            Operand truth = Operand.of(Literals.bool(true), Type.Basic.BOOL);
            Function<Node, Code> test =
                    each -> each.type().isInterface() ? matches(truth, each) : body.expressions.whole(each);
            return chain(node, label, i -> branch(clauses.get(i), test, () -> runningOn(node, i)));
        }
        Node tag = node.get("Tag");
        Code value = body.expressions.whole(tag);
        List<Node> cases =
                clauses.stream().flatMap(clause -> clause.list("List").stream()).toList();
        if (cases.size() > 1 && cases.stream().allMatch(each -> isLabel(each, tag.type()))) {
            return javaSwitch(node, label, selector(value, tag.type()));
        }
        boolean plain =
                tag.bare().names(Symbol.Kind.VARIABLE) && cases.stream().noneMatch(each -> each.anyMatch(Node::isCall));
        Operand kept = Operand.of(
                plain ? value : body.scope.keep("tag", body.conversions.owned(value, tag.type())), tag.type());
        return chain(node, label, i -> branch(clauses.get(i), each -> matches(kept, each), () -> runningOn(node, i)));
    }

    private Code matches(Operand tag, Node value) {
        body.expressions.runAhead(List.of(), List.of(value));
        return body.operators.equality(tag, Operand.of(value), true, " ");
    }

    /** A clause's statements, and those of the clauses that it falls through to. */
    private boolean runningOn(Node statement, int index) {
        boolean completes = contents(statement, index);
        return completes && fallsThrough(clauses(statement).get(index)) ? runningOn(statement, index + 1) : completes;
    }

    private boolean isLabel(Node node, Type type) {
        if (type.isString()) {
            // A string that is not UTF-8 is decoded with this character, and must match nothing.
            return node.constant() instanceof Constant.Text text
                    && Literals.decode(text.bytes())
                            .filter(decoded -> !decoded.contains("\ufffd"))
                            .isPresent()
                    && body.constants.javaString(node).isPresent();
        }
        return type.isInteger()
                && node.constant() instanceof Constant.Whole whole
                && whole.value().abs().bitLength() < Integer.SIZE;
    }

    private static Code selector(Code value, Type type) {
        if (type.isString()) {
            return value.invoke("toString", JavaType.STRING);
        }
        return value.type().isIntOrLess()
                ? value.exactly(JavaType.INT)
                : Api.call(Ints.class, "selector", JavaType.INT, value);
    }

    private String caseLabel(Node node) {
        Code value = body.expressions.text(node);
        return value.type().equals(JavaType.LONG)
                ? Literals.integer(value.range().low()).text()
                : value.text();
    }

    private boolean javaSwitch(Node node, String label, Code selector) {
        List<Node> clauses = clauses(node);
        boolean runsOn = clauses.stream().anyMatch(Switches::fallsThrough);
        body.fallsThrough |= runsOn;
        Target target = new Target(Form.SWITCH, label, "cases");
        StringBuilder cases = new StringBuilder();
        boolean completes = clauses.stream().allMatch(clause -> clause.has("List"));
        for (int i = 0; i < clauses.size(); i++) {
            int index = i;
            Node clause = clauses.get(i);
            List<Node> values = clause.list("List");
            String head = values.isEmpty()
                    ? "default"
                    : "case "
                            + body.layout.list(
                                    Layout.opening(values.get(0).span()), values, 0, j -> caseLabel(values.get(j)));
            Body.Block code = body.jumps.within(target, () -> body.block(() -> contents(node, index)));
            boolean ends = code.completes() && !fallsThrough(clause);
            completes |= ends;
            cases.append('\n')
                    .append(head)
                    .append(runsOn ? ": " + Marks.block(code.text() + (ends ? "\nbreak;" : "")) : " -> " + code);
        }
        body.line(target.prefix() + "switch (" + selector + ") " + Marks.block(cases.toString()));
        return completes || target.broken;
    }

    private Branch branch(Node clause, Function<Node, Code> test, BooleanSupplier code) {
        Code any = null;
        Node previous = clause;
        for (Node each : clause.list("List")) {
            Code matches = body.inline(() -> test.apply(each));
            any = any == null
                    ? matches
                    : any.binary(
                            "||",
                            matches,
                            JavaType.BOOLEAN,
                            each.span().line() > previous.span().endLine() ? "\n" : " ");
            previous = each;
        }
        return new Branch(any == null ? "" : any.text(), body.block(code));
    }

    private boolean chain(Node node, String label, IntFunction<Branch> branch) {
        Target target = new Target(Form.BLOCK, label, "cases");
        List<Branch> branches = new ArrayList<>();
        for (int i = 0; i < clauses(node).size(); i++) {
            int index = i;
            branches.add(body.jumps.within(target, () -> branch.apply(index)));
        }
        branches.sort((a, b) -> Boolean.compare(a.test.isEmpty(), b.test.isEmpty()));
        if (!branches.isEmpty()) {
            List<String> links = branches.stream()
                    .map(each -> (each.test.isEmpty() ? "" : "if (" + each.test + ") ") + each.code)
                    .toList();
            body.line(target.prefix() + String.join(" else ", links));
        }
        return target.broken
                || branches.stream().anyMatch(each -> each.code.completes())
                || branches.stream().noneMatch(each -> each.test.isEmpty());
    }

    boolean onType(Node node, String label) {
        Node head = node.get("Assign");
        Node subject = head.get(head.is(Kind.ASSIGN_STMT) ? "Rhs" : "X").bare().x();
        Type from = subject.type();
        Code evaluated = body.expressions.whole(subject);
        Code value = subject.names(Symbol.Kind.VARIABLE) ? evaluated : body.scope.keep("subject", evaluated);
        Function<Node, Code> test = each -> each.isNil()
                ? body.operators.isNil(value, from, true)
                : body.conversions.holds(value, from, each.type());
        return chain(node, label, i -> {
            Node clause = clauses(node).get(i);
            return branch(clause, test, () -> {
                if (clause.hasSymbol() && body.variables.isUsed(clause.symbol())) {
                    Symbol variable = clause.symbol();
                    body.scope.declare(
                            variable,
                            variable.type().equals(from) ? value : body.conversions.known(value, from, variable.type()),
                            null);
                }
                return contents(node, i);
            });
        });
    }

    boolean select(Node node, String label) {
        JavaType java = JavaType.of(Select.class);
        Code select = body.scope.temporary("select", Code.create(java), java.text());
        List<Node> clauses = clauses(node);
        List<Runnable> receipts =
                clauses.stream().map(clause -> offer(select, clause)).toList();
        boolean waits = clauses.stream().allMatch(clause -> clause.has("Comm"));
        Target target = new Target(Form.SWITCH, label, "cases");
        StringBuilder cases = new StringBuilder();
        boolean completes = clauses.isEmpty();
        for (int i = 0, number = 0; i < clauses.size(); i++) {
            int index = i;
            Body.Block code = body.jumps.within(
                    target,
                    () -> body.block(() -> {
                        receipts.get(index).run();
                        return contents(node, index);
                    }));
            boolean last = waits ? i == clauses.size() - 1 : !clauses.get(i).has("Comm");
            cases.append(last ? "\ndefault" : "\ncase " + number++)
                    .append(" -> ")
                    .append(code);
            completes |= code.completes();
        }
        Code chosen = select.invoke(waits ? "await" : "poll", JavaType.INT);
        body.line(
                clauses.isEmpty()
                        ? chosen + ";"
                        : target.prefix() + "switch (" + chosen + ") " + Marks.block(cases.toString()));
        return completes || target.broken;
    }

    /** Adds a case to a select, and gives the code that stores what it receives. */
    private Runnable offer(Code select, Node clause) {
        if (!clause.has("Comm")) {
            return () -> {};
        }
        Node action = clause.get("Comm");
        if (action.is(Kind.SEND_STMT)) {
            body.expressions.runAhead(List.of(), action.children());
            body.line(select.invoke(
                            "send",
                            JavaType.VOID,
                            body.expressions.value(action.get("Chan")),
                            body.statements.sent(action))
                    + ";");
            return () -> {};
        }
        Node channel =
                action.get(action.is(Kind.ASSIGN_STMT) ? "Rhs" : "X").bare().x();
        Code offered = select.invoke("receive", JavaType.OBJECT, body.expressions.whole(channel));
        List<Node> targets = action.list("Lhs");
        if (targets.isEmpty()) {
            body.line(offered + ";");
            return () -> {};
        }
        Code received = body.scope.temporary("received", offered, "var");
        Type element = channel.type().element();
        return () -> {
            body.assignments.store(
                    targets.get(0),
                    body.types
                            .fromBox(received.invoke("value", JavaType.OBJECT), element)
                            .with(Code.FRESH),
                    element,
                    null);
            if (targets.size() > 1) {
                body.assignments.store(targets.get(1), received.invoke("ok", JavaType.BOOLEAN), Type.Basic.BOOL, null);
            }
        };
    }
}
