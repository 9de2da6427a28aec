package dev.goslice.optimizer.escape;

import dev.goslice.effects.Quirk;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Cycles;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.inline.Inliner;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Go's escape analysis as one of its versions does it. All methods share one graph, and a callee that is not inlined
 * joins it only when a location {@linkplain FlowGraph#markRelevant marked as relevant} flows to one of its parameters.
 */
public final class EscapeAnalysis {
    public final Classes classes;
    public final Inliner inliner;
    public final FlowGraph graph = new FlowGraph();
    final Cycles recursion;

    private final int goMinor;
    private final Map<Body, MethodFlows> methods = new HashMap<>();
    private int versions = Versions.ALL;

    public EscapeAnalysis(Classes classes, Inliner inliner, Recursion recursion, int goMinor) {
        this.classes = classes;
        this.inliner = inliner;
        this.recursion = recursion;
        this.goMinor = goMinor;
    }

    /** The locations of a method when it is not inlined. They can be queried only after {@code graph.solve()}. */
    public MethodFlows flowsOf(Body body) {
        MethodFlows flows = methods.get(body);
        if (flows == null) {
            flows = new MethodFlows(this, body);
            methods.put(body, flows);
            new Statements(flows).addAll();
        }
        return flows;
    }

    /** Whether the Go being modelled is one of these versions. */
    boolean isOneOf(int some) {
        boolean is = Versions.contains(some, goMinor);
        versions &= is ? some : ~some;
        return is;
    }

    /** Whether the Go being modelled is 1.{@code minor} or later. */
    boolean isAtLeast(int minor) {
        return isOneOf(Versions.since(minor));
    }

    /** Whether the Go being modelled inlines the standard function that a call to the runtime stands for. */
    public boolean inlinesLibraryCall(Value call) {
        return isOneOf(inliner.libraryVersions((MethodInsnNode) call.instruction));
    }

    boolean shares(Quirk quirk) {
        return isOneOf(Versions.range(quirk.firstMinor(), Math.min(quirk.lastMinor(), Versions.LAST)));
    }

    /** The versions that would have answered every question so far as this one did. */
    public int versions() {
        return versions;
    }
}
