package dev.goslice.checker.analysis;

import dev.goslice.checker.ir.Body;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Groups methods that call each other, callees first. It keeps its own stack, so call depth is no limit. */
final class CallOrder {
    private final Program program;
    private final Set<Body> leftOut;
    private final Map<Body, Visit> visits = new IdentityHashMap<>();
    private final Deque<Visit> ungrouped = new ArrayDeque<>();
    private final List<Group> groups = new ArrayList<>();

    /** Methods that all reach each other, or one that is not recursive, and all that they call. */
    record Group(List<Body> bodies, List<Body> callees, boolean recursive) {}

    private static final class Visit {
        final Body body;
        final List<Body> callees;
        final int number;
        int earliestReached;
        int nextCallee;
        boolean grouped;

        Visit(Body body, List<Body> callees, int number) {
            this.body = body;
            this.callees = callees;
            this.number = number;
            this.earliestReached = number;
        }
    }

    private CallOrder(Program program, Set<Body> leftOut) {
        this.leftOut = leftOut;
        this.program = program;
    }

    static List<Group> of(List<Body> roots, Program program, Set<Body> leftOut) {
        CallOrder order = new CallOrder(program, leftOut);
        for (Body root : roots) {
            if (!order.visits.containsKey(root)) {
                order.search(root);
            }
        }
        return order.groups;
    }

    private void search(Body root) {
        Deque<Visit> path = new ArrayDeque<>();
        path.push(open(root));
        while (!path.isEmpty()) {
            Visit visit = path.element();
            if (visit.nextCallee == visit.callees.size()) {
                path.pop();
                close(visit, path);
                continue;
            }
            Body callee = visit.callees.get(visit.nextCallee++);
            Visit known = visits.get(callee);
            if (known == null && !leftOut.contains(callee)) {
                path.push(open(callee));
            } else if (known != null && !known.grouped) {
                visit.earliestReached = Math.min(visit.earliestReached, known.number);
            }
        }
    }

    private Visit open(Body body) {
        Visit visit = new Visit(body, program.callees(body), visits.size());
        visits.put(body, visit);
        ungrouped.push(visit);
        return visit;
    }

    private void close(Visit visit, Deque<Visit> callers) {
        if (visit.earliestReached < visit.number) {
            Visit caller = callers.element();
            caller.earliestReached = Math.min(caller.earliestReached, visit.earliestReached);
            return;
        }
        List<Body> bodies = new ArrayList<>(1);
        List<Body> callees = new ArrayList<>();
        while (!visit.grouped) {
            Visit member = ungrouped.pop();
            member.grouped = true;
            bodies.add(member.body);
            callees.addAll(member.callees);
        }
        if (bodies.size() > 1) {
            // The result must not depend on which file came first.
            bodies.sort((a, b) -> a.key.compareTo(b.key));
        }
        groups.add(new Group(bodies, callees, bodies.size() > 1 || visit.callees.contains(visit.body)));
    }
}
