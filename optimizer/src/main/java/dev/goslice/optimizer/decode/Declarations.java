package dev.goslice.optimizer.decode;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.TOP;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * Which stores of slices declare a variable, as the source shows it. Compiled without {@code -g}, two variables in
 * sibling blocks look exactly like one variable that is assigned twice, and Go places those differently.
 */
public final class Declarations {
    private static final char DECLARES = 'D';
    private static final char ASSIGNS = 'A';

    /** By class and method name, a pattern for each overload, with one letter for each store of a slice in a local. */
    private final Map<String, Set<String>> patterns = new HashMap<>();

    /**
     * Describes one method or lambda.
     *
     * @param owner the binary name of its class
     * @param method its name, or null for a lambda
     * @param declares for each store of a slice in a local, in the order of the code, whether it is the variable's first
     */
    public void add(String owner, @Nullable String method, List<Boolean> declares) {
        StringBuilder pattern = new StringBuilder();
        for (boolean first : declares) {
            pattern.append(first ? DECLARES : ASSIGNS);
        }
        String key = owner.replace('.', '/') + "." + (method == null ? "" : method);
        patterns.putIfAbsent(key, new HashSet<>());
        patterns.get(key).add(pattern.toString());
    }

    /**
     * The stores that the decoder took for assignments but that the source shows to be declarations. Empty unless the
     * source can be matched to the code in just one way.
     */
    Set<AbstractInsnNode> missedIn(Body body) {
        Set<String> candidates = patterns.get(body.owner().name + "." + (body.isLambda() ? "" : body.method().name));
        if (candidates == null || !body.method().localVariables.isEmpty()) {
            return Set.of();
        }
        List<Value> stores = new ArrayList<>();
        for (Value value : body.values()) {
            if (value.opcode() == ASTORE && RuntimeTypes.isSlice(value.operands[0].type)) {
                stores.add(value);
            }
        }
        Set<Set<AbstractInsnNode>> readings = new HashSet<>();
        for (String pattern : candidates) {
            Set<AbstractInsnNode> missed = new HashSet<>();
            boolean fits = pattern.length() == stores.size();
            for (int i = 0; fits && i < stores.size(); i++) {
                Value store = stores.get(i);
                Variable variable = requireNonNull(store.variable());
                fits = pattern.charAt(i) == DECLARES || variable.isParameter || variable.stores.get(0) != store;
                if (pattern.charAt(i) == DECLARES && !store.overwrittenType.equals(TOP)) {
                    missed.add(store.instruction);
                }
            }
            if (fits) {
                readings.add(missed);
            }
        }
        return readings.size() == 1 ? readings.iterator().next() : Set.of();
    }
}
