package dev.goslice.optimizer.inline;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Cycles;
import dev.goslice.optimizer.decode.Lambdas;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.decode.Versions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Decides, for each version of Go, which calls its compiler would inline. */
public final class Inliner {
    /** The highest cost of a function that is inlined. */
    public static final int BUDGET = 80;

    private static final int CLOSURE_BUDGET = 2 * BUDGET;
    private static final int CALLED_ONCE_BUDGET = 10 * BUDGET;

    // A function of this many nodes inlines only the cheapest of others.
    private static final int BIG_FUNCTION = 5000;
    private static final int BIG_FUNCTION_BUDGET = 20;

    /** What a call adds to its caller's cost if it is not inlined. */
    private static final int CALL = 57;

    /** The lower cost of a call to a parameter, which inlining may turn into a call to a known function. */
    private static final int PARAMETER_CALL = 17;

    /** The cost of a function that holds something that the inliner refuses. */
    public static final int NEVER = 1 << 20;

    private static final String INLINE = "Ldev/goslice/Inline;";
    private static final String NO_INLINE = "Ldev/goslice/NoInline;";

    private final Classes classes;
    private final boolean enabled;
    private final Map<Value, @Nullable Callee> callees = new HashMap<>();
    private final Map<Body, NodeCount> counts = new HashMap<>();

    /** Each method's cost, indexed by minor version. */
    private final Map<Body, int[]> costs = new HashMap<>();

    private final Cycles cycles = new Cycles() {
        @Override
        protected List<Body> calleesOf(Body caller) {
            List<Body> bodies = new ArrayList<>();
            for (Value call : isOverEveryBudget(caller) ? List.<Value>of() : countOf(caller).calls) {
                Callee callee = callee(call);
                if (callee != null) {
                    bodies.add(callee.body());
                }
            }
            return bodies;
        }

        @Override
        protected void finished(Body body) {
            costs.put(body, addUp(body));
        }
    };

    /** An inliner that is not enabled inlines nothing, as with {@code -gcflags=-l}. */
    public Inliner(Classes classes, boolean enabled) {
        this.classes = classes;
        this.enabled = enabled;
    }

    public boolean isEnabled() {
        return enabled;
    }

    public @Nullable Callee callee(Value call) {
        if (!(call.instruction instanceof MethodInsnNode)) {
            return null;
        } else if (!callees.containsKey(call)) {
            callees.put(call, Callee.of(call, classes));
        }
        return callees.get(call);
    }

    /** The versions that inline a call, which {@code caller} makes. */
    public int versions(Body caller, Callee callee) {
        // Go would inline one round of a cycle, but a recursive function is nearly always over the budget.
        if (!enabled || cycles.inOneCycle(callee.body(), caller)) {
            return 0;
        }
        int versions = callee.versions() & versions(callee.body(), isCalledOnce(callee));
        boolean big = caller.values().size() >= BIG_FUNCTION && countOf(caller).nodes >= BIG_FUNCTION;
        boolean dear = big && !callee.body().isLambda() && cost(callee.body(), Versions.LAST) > BIG_FUNCTION_BUDGET;
        return dear ? versions & ~Versions.since(Versions.BIG_FUNCTIONS) : versions;
    }

    /** The versions that inline the function of Go's library that a call to the runtime stands for. */
    public int libraryVersions(MethodInsnNode call) {
        int[] cost = enabled ? LibraryCosts.of(call) : null;
        int versions = 0;
        for (int minor = Versions.OLDEST; cost != null && minor <= Versions.LAST; minor++) {
            versions |= cost[minor] > 0 ? 1 << minor : 0;
        }
        return versions;
    }

    public static boolean isCalledOnce(Callee callee) {
        return callee.lambda() != null && Lambdas.directCalls(callee.lambda()).size() <= 1;
    }

    /** The versions that inline a method wherever they know that it is the one called. */
    public int versions(Body body, boolean calledOnce) {
        if (!enabled || isMarked(body, NO_INLINE)) {
            return 0;
        }
        int versions = 0;
        int[] cost = costsOf(body);
        boolean marked = isMarked(body, INLINE);
        for (int minor = Versions.OLDEST; minor <= Versions.LAST; minor++) {
            if (cost[minor] <= budget(body, calledOnce, minor) || marked && cost[minor] < NEVER) {
                versions |= 1 << minor;
            }
        }
        return versions;
    }

    public static int budget(Body body, boolean calledOnce, int minor) {
        if (!body.isLambda() || minor < Versions.CLOSURE_BUDGET) {
            return BUDGET;
        }
        return calledOnce ? CALLED_ONCE_BUDGET : CLOSURE_BUDGET;
    }

    /** The estimate of a method's cost; at least {@link #NEVER} if no cost would be low enough. */
    public int cost(Body body, int minor) {
        return costsOf(body)[minor];
    }

    private int[] costsOf(Body body) {
        cycles.finish(body);
        return requireNonNull(costs.get(body));
    }

    private NodeCount countOf(Body body) {
        NodeCount count = counts.get(body);
        if (count == null) {
            count = new NodeCount(body, classes);
            counts.put(body, count);
        }
        return count;
    }

    /** Whether a method costs too much even without its calls, so that its callees need not be read. */
    private boolean isOverEveryBudget(Body body) {
        return countOf(body).nodes > budget(body, true, Versions.LAST) && !isMarked(body, INLINE);
    }

    private int[] addUp(Body body) {
        NodeCount count = countOf(body);
        int[] cost = new int[Versions.LAST + 1];
        for (int minor = Versions.OLDEST; minor <= Versions.LAST; minor++) {
            cost[minor] = count.nodesIn(minor);
        }
        for (Value call : isOverEveryBudget(body) ? List.<Value>of() : count.calls) {
            Callee callee = callee(call);
            int inlined = callee == null ? 0 : versions(body, callee);
            int[] library = callee == null ? LibraryCosts.of((MethodInsnNode) call.instruction) : null;
            for (int minor = Versions.OLDEST; minor <= Versions.LAST; minor++) {
                int added = notInlined(call, minor);
                if (callee != null && Versions.contains(inlined, minor)) {
                    added = Math.min(cost(callee.body(), minor), budget(callee.body(), true, minor));
                } else if (library != null && library[minor] > 0) {
                    added = minor < Versions.IMPORTED_COSTS ? 0 : library[minor];
                }
                cost[minor] = Math.min(cost[minor] + added, NEVER);
            }
        }
        return cost;
    }

    private static int notInlined(Value call, int minor) {
        if (minor < Versions.INLINED_CALLER) {
            return NEVER;
        }
        Variable function =
                call.opcode() == INVOKEINTERFACE ? call.operands[0].uncast().variable() : null;
        boolean cheap = minor >= Versions.CLOSURE_BUDGET
                && function != null
                && function.isParameter
                && ((MethodInsnNode) call.instruction).owner.startsWith("java/");
        return cheap ? PARAMETER_CALL : CALL;
    }

    public static boolean isMarkedNoInline(Body body) {
        return isMarked(body, NO_INLINE);
    }

    private static boolean isMarked(Body body, String annotation) {
        List<AnnotationNode> annotations = body.method().invisibleAnnotations;
        for (AnnotationNode node : annotations == null ? List.<AnnotationNode>of() : annotations) {
            if (node.desc.equals(annotation)) {
                return true;
            }
        }
        return false;
    }
}
