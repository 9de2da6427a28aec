package dev.goslice.port.emit;

import dev.goslice.port.emit.Jumps.Form;
import dev.goslice.port.emit.Jumps.Target;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Span;
import dev.goslice.port.java.Marks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The statements of a block that has the target of a {@code goto}. A jump forward leaves a labelled block, and a jump
 * back continues a loop. Where those would cross, the block becomes a loop around a switch.
 */
final class Gotos {
    private final Body body;

    Gotos(Body body) {
        this.body = body;
    }

    static boolean hasTarget(List<Node> statements) {
        return statements.stream().anyMatch(statement -> statement.is(Kind.LABELED_STMT))
                && new Jumped(statements).targets.stream().anyMatch(each -> !each.isEmpty());
    }

    private static List<String> labels(Node statement) {
        List<String> labels = new ArrayList<>();
        for (Node node = statement; node.is(Kind.LABELED_STMT); node = node.get("Stmt")) {
            labels.add(node.get("Label").token());
        }
        return labels;
    }

    /** For each statement, the positions of those among the same statements that it may go to. */
    private static final class Jumped {
        final List<TreeSet<Integer>> targets = new ArrayList<>();

        Jumped(List<Node> statements) {
            Map<String, Integer> positions = new HashMap<>();
            for (int i = 0; i < statements.size(); i++) {
                for (String label : labels(statements.get(i))) {
                    positions.put(label, i);
                }
            }
            for (Node statement : statements) {
                TreeSet<Integer> found = new TreeSet<>();
                for (Node jump : statement.findOwn(node -> node.is(Kind.BRANCH_STMT, "goto"))) {
                    Integer position = positions.get(jump.get("Label").token());
                    if (position != null) {
                        found.add(position);
                    }
                }
                targets.add(found);
            }
        }

        /** The last statement that goes back to a position, or -1. */
        int lastReturnTo(int position) {
            int last = targets.size() - 1;
            while (last >= position && !targets.get(last).contains(position)) {
                last--;
            }
            return last >= position ? last : -1;
        }

        /** Whether some jump forward passes the start of a loop that a later block's end would cut short. */
        boolean cross() {
            TreeSet<Integer> ahead = new TreeSet<>();
            TreeSet<Integer> allAhead = new TreeSet<>();
            for (int i = 0; i < targets.size(); i++) {
                allAhead.addAll(targets.get(i).tailSet(i, false));
            }
            for (int i = 0; i < targets.size(); i++) {
                Integer nextEnd = allAhead.higher(i);
                if (ahead.higher(i) != null && nextEnd != null && lastReturnTo(i) >= nextEnd) {
                    return true;
                }
                ahead.addAll(targets.get(i));
            }
            return false;
        }
    }

    boolean list(List<Node> statements, Span opening, int end) {
        Writer writer = new Writer(statements, opening, end);
        return writer.jumped.cross() ? writer.machine() : writer.nested(0, statements.size());
    }

    private final class Writer {
        private final List<Node> statements;
        private final Span opening;
        private final int end;
        private final Jumped jumped;
        private final Set<Integer> openLoops = new HashSet<>();
        private final Set<Integer> openBlocks = new HashSet<>();

        Writer(List<Node> statements, Span opening, int end) {
            this.statements = statements;
            this.opening = opening;
            this.end = end;
            jumped = new Jumped(statements);
        }

        boolean nested(int from, int to) {
            boolean reachable = true;
            for (int i = from; i < to && reachable; ) {
                if (jumped.lastReturnTo(i) >= 0 && openLoops.add(i)) {
                    return loop(i, to);
                }
                int start = i;
                int landing = landing(i);
                if (landing > i) {
                    openBlocks.add(landing);
                    declareEarly(start, landing);
                    reachable = body.jumps.labelled(target(Form.BLOCK, landing), () -> nested(start, landing));
                } else {
                    reachable = plain(i, i + 1);
                }
                i = Math.max(landing, i + 1);
            }
            return reachable;
        }

        /** Where the block that starts at a position ends, taking in the jumps that start inside it. */
        private int landing(int start) {
            int landing = start;
            for (int i = start; i == start || i < landing; i++) {
                for (int position : jumped.targets.get(i)) {
                    landing = openBlocks.contains(position) ? landing : Math.max(landing, position);
                }
            }
            return landing;
        }

        private boolean loop(int from, int to) {
            Target target = target(Form.LOOP, from);
            Body.Block code = body.jumps.within(target, () -> body.block(() -> nested(from, to)));
            body.line(target.prefix() + "while (true) "
                    + Marks.block(code.text() + (code.completes() ? "\nbreak;" : "")));
            return code.completes();
        }

        private Target target(Form form, int position) {
            List<String> labels = labels(statements.get(position));
            Target target = new Target(form, null, labels.get(0));
            labels.forEach(label -> target.gotos.put(label, ""));
            return target;
        }

        private boolean plain(int from, int to) {
            return body.statements.sequence(
                    statements.subList(from, to),
                    from == 0 ? opening : statements.get(from - 1).span(),
                    end);
        }

        /** Declares the variables of some statements that those after them use. */
        private void declareEarly(int from, int to) {
            List<Node> later = statements.subList(to, statements.size());
            for (Node statement : statements.subList(from, to)) {
                for (Node name : Assignments.declaredBy(statement)) {
                    if (later.stream().anyMatch(each -> each.anyMatch(use -> use.names(name.symbol())))) {
                        body.scope.declareEarly(name.symbol(), statement);
                    }
                }
            }
        }

        boolean machine() {
            TreeSet<Integer> starts = new TreeSet<>(List.of(0, statements.size()));
            jumped.targets.forEach(starts::addAll);
            List<Integer> cuts = List.copyOf(starts);
            String state = body.scope.newName("state");
            Target loop = new Target(Form.LOOP, null, "states");
            for (int i = 0; i + 1 < cuts.size(); i++) {
                declareEarly(cuts.get(i), cuts.get(i + 1));
                for (String label : labels(statements.get(cuts.get(i)))) {
                    loop.gotos.put(label, state + " = " + i + "; // " + label);
                }
            }
            StringBuilder cases = new StringBuilder();
            boolean completes = body.jumps.within(
                    loop,
                    () -> body.jumps.within(new Target(Form.SWITCH, null, ""), () -> {
                        boolean last = true;
                        for (int i = 0; i + 1 < cuts.size(); i++) {
                            int number = i;
                            Body.Block part = body.block(() -> plain(cuts.get(number), cuts.get(number + 1)));
                            cases.append(i + 2 < cuts.size() ? "\ncase " + i + ": " : "\ndefault: ")
                                    .append(part);
                            last = part.completes();
                        }
                        return last;
                    }));
            body.fallsThrough = true;
            body.line("int " + state + " = 0;");
            body.line(loop.prefix() + "while (true) "
                    + Marks.block("\nswitch (" + state + ") " + Marks.block(cases.toString())
                            + (completes ? "\nbreak;" : "")));
            return completes;
        }
    }
}
