package dev.goslice.checker.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Groups methods that call each other, callees first. It keeps its own stack, so call depth is no limit. */
public final class CallOrder<M> {
    private final Function<M, List<M>> callees;
    private final Function<M, String> key;
    private final Map<M, Visit<M>> visits = new IdentityHashMap<>();
    private final Deque<Visit<M>> ungrouped = new ArrayDeque<>();

    /** Methods that all reach each other, in the order of their keys, or one that is not recursive. */
    public record Group<M>(List<M> members, boolean recursive) {}

    private static final class Visit<M> {
        final M method;
        final List<M> callees;
        final int number;
        int earliestReached;
        int nextCallee;
        boolean grouped;

        Visit(M method, List<M> callees, int number) {
            this.method = method;
            this.callees = callees;
            this.number = number;
            this.earliestReached = number;
        }
    }

    public CallOrder(Function<M, List<M>> callees, Function<M, String> key) {
        this.callees = callees;
        this.key = key;
    }

    /** The groups of a method and of all that it calls, but for those given out before. */
    public List<Group<M>> newGroups(M root) {
        if (visits.containsKey(root)) {
            return List.of();
        }
        List<Group<M>> groups = new ArrayList<>();
        Deque<Visit<M>> path = new ArrayDeque<>();
        path.push(open(root));
        while (!path.isEmpty()) {
            Visit<M> visit = path.element();
            if (visit.nextCallee < visit.callees.size()) {
                M callee = visit.callees.get(visit.nextCallee++);
                Visit<M> known = visits.get(callee);
                if (known == null) {
                    path.push(open(callee));
                } else if (!known.grouped) {
                    visit.earliestReached = Math.min(visit.earliestReached, known.number);
                }
                continue;
            }
            path.pop();
            if (visit.earliestReached < visit.number) {
                path.element().earliestReached = Math.min(path.element().earliestReached, visit.earliestReached);
            } else {
                groups.add(close(visit));
            }
        }
        return groups;
    }

    private Visit<M> open(M method) {
        Visit<M> visit = new Visit<>(method, callees.apply(method), visits.size());
        visits.put(method, visit);
        ungrouped.push(visit);
        return visit;
    }

    private Group<M> close(Visit<M> first) {
        List<M> members = new ArrayList<>(1);
        while (!first.grouped) {
            Visit<M> member = ungrouped.pop();
            member.grouped = true;
            members.add(member.method);
        }
        if (members.size() > 1) {
            // The result must not depend on which file came first.
            members.sort(Comparator.comparing(key));
        }
        return new Group<>(members, members.size() > 1 || first.callees.contains(first.method));
    }
}
