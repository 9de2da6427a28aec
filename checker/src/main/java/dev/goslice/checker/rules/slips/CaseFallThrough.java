package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Node;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

@AutoService(Rule.class)
public final class CaseFallThrough extends SlipRule {
    @Override
    public String summary() {
        return "A case of a switch on a Go value runs on into the next, where Go's would stop.";
    }

    @Override
    public void inspect(Code code) {
        for (Node choice : code.all(Kind.SWITCH)) {
            List<Node> parts = choice.children;
            for (int i = 1; i + 1 < parts.size(); i++) {
                Node last = lastStatement(parts.get(i));
                if (last != null
                        && runsOn(last)
                        && doesWork(parts.subList(i + 1, parts.size()))
                        && isGoValue(code, parts.get(0))
                        && !isAnnounced(code, last, parts.get(i + 1))) {
                    code.report(
                            this,
                            parts.get(i),
                            "this case runs on into the next, where Go's would stop; end it with break, or write the cases with ->");
                }
            }
        }
    }

    private static @Nullable Node lastStatement(Node branch) {
        List<? extends Tree> statements = ((CaseTree) branch.tree).getStatements();
        return statements == null || statements.isEmpty() ? null : branch.child(branch.children.size() - 1);
    }

    /** Statements whose end is hard to judge, such as a {@code try}, count as leaving. */
    private static boolean runsOn(Node statement) {
        List<Node> parts = statement.children;
        return switch (statement.kind) {
            case EXPRESSION_STATEMENT -> !parts.get(0).isNamed("panic", "exit", "fatal", "fatalf");
            case VARIABLE, ENHANCED_FOR_LOOP, EMPTY_STATEMENT -> true;
            case FOR_LOOP -> ((ForLoopTree) statement.tree).getCondition() != null;
            case WHILE_LOOP -> parts.get(0).kind != Kind.BOOLEAN_LITERAL;
            case BLOCK -> parts.isEmpty() || runsOn(parts.get(parts.size() - 1));
            case IF -> parts.size() == 2 || runsOn(parts.get(1)) || runsOn(parts.get(2));
            default -> false;
        };
    }

    private static boolean doesWork(List<Node> laterCases) {
        for (Node branch : laterCases) {
            List<? extends Tree> statements = ((CaseTree) branch.tree).getStatements();
            if (statements != null && !statements.isEmpty()) {
                return statements.get(0).getKind() != Kind.BREAK;
            }
        }
        return false;
    }

    private static boolean isGoValue(Code code, Node selector) {
        Node value = code.sources.resolve(selector);
        return code.numbers.involvesGo(selector)
                || value.isLibraryCall()
                || code.contents.containerOf(code.sources.roots(value).get(0)) != null;
    }

    /** By a comment that speaks of falling, or in the way that javac's own warning is silenced. */
    private static boolean isAnnounced(Code code, Node last, Node nextCase) {
        for (Node outer = last.member, inner = null; outer != inner; inner = outer, outer = outer.parent) {
            Element declared = outer.isCall() ? null : outer.element();
            SuppressWarnings silenced = declared == null ? null : declared.getAnnotation(SuppressWarnings.class);
            if (silenced != null && List.of(silenced.value()).contains("fallthrough")) {
                return true;
            }
        }
        int from = Math.max(0, last.span().start());
        String between =
                code.text().substring(from, Math.max(from, nextCase.span().start()));
        return Pattern.compile("(?i)(//|/\\*)\\W*falls?[ -]?thr")
                .matcher(between)
                .find();
    }
}
