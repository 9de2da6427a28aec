package dev.goslice.optimizer;

import dev.goslice.effects.Quirk;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Go's escape analysis as one of its versions does it with inlining off. All methods share one graph, and a callee
 * joins it only when something that was asked about reaches one of its parameters.
 */
final class EscapeAnalysis {
    final Classes classes;
    final FlowGraph graph = new FlowGraph();

    private final int goMinor;
    private final Map<Body, MethodFlows> methods = new IdentityHashMap<>();
    private int holdsSince = Versions.OLDEST;

    EscapeAnalysis(Classes classes, int goMinor) {
        this.classes = classes;
        this.goMinor = goMinor;
    }

    /** The locations of a method. What they say is final after {@code graph.solve()}. */
    MethodFlows flowsOf(Body body) {
        MethodFlows flows = methods.get(body);
        if (flows == null) {
            flows = new MethodFlows(this, body);
            methods.put(body, flows);
            new Statements(flows).addAll();
        }
        return flows;
    }

    /** Whether the Go being modelled is 1.{@code minor} or later. */
    boolean isAtLeast(int minor) {
        if (goMinor >= minor) {
            holdsSince = Math.max(holdsSince, minor);
        }
        return goMinor >= minor;
    }

    boolean shares(Quirk quirk) {
        return isAtLeast(quirk.firstMinor())
                && (quirk.lastMinor() >= Versions.LAST || !isAtLeast(quirk.lastMinor() + 1));
    }

    /** The oldest version that would have answered every question so far as this one did. */
    int holdsSince() {
        return holdsSince;
    }

    /** The versions for which this analysis holds, with one bit for each minor version. */
    int versions() {
        return Versions.range(holdsSince, goMinor);
    }
}
