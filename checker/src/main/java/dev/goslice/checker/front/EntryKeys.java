package dev.goslice.checker.front;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import dev.goslice.checker.ir.Op;
import java.util.HashMap;
import java.util.Map;

/**
 * Makes a read and a write of one entry agree on a key that is computed twice, as in
 * {@code groups.set(w.length(), append(groups.get(w.length()), w))}.
 */
final class EntryKeys {
    private final Scope scope;

    /** By the key's source: the last access, while it waits for one of the other kind. */
    private final Map<String, Access> unpaired = new HashMap<>();

    private record Access(int register, boolean write) {}

    EntryKeys(Scope scope) {
        this.scope = scope;
    }

    /** The register to use for a key that has just been lowered to {@code value}. */
    int key(Tree tree, int value, boolean write) {
        if (Syntax.bare(tree) instanceof IdentifierTree || scope.unit.integer(tree) != null) {
            return value;
        }
        String text = tree.toString();
        Access earlier = unpaired.get(text);
        if (earlier != null && earlier.write() != write) {
            return earlier.register();
        }
        // One register for all reads, since the write cannot know which of them came last on its path.
        int register = earlier != null ? earlier.register() : scope.out.newRegister();
        scope.out.emit(Op.MOVE, register, value);
        unpaired.put(text, new Access(register, write));
        return register;
    }

    /** Forgets the keys that may depend on a variable which now has another value. */
    void assigned(CharSequence name) {
        if (!unpaired.isEmpty()) {
            unpaired.keySet().removeIf(text -> Syntax.mentions(text, name.toString()));
        }
    }
}
