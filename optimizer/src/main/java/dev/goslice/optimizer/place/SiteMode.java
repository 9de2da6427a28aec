package dev.goslice.optimizer.place;

import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.POP2;

import dev.goslice.optimizer.emit.Code;
import org.objectweb.asm.tree.MethodInsnNode;

/** Where rewritten code finds a site's share of the plan: in a long local, at some shift. */
public record SiteMode(int local, int shift) {
    /** That of an append which always grows on the heap. */
    static final SiteMode HEAP = new SiteMode(-1, 0);

    /** Pushes the plan and the shift. */
    Code push(Code code) {
        return (local < 0 ? code.constant(0L) : code.local(LLOAD, local)).constant(shift);
    }

    /** Calls a hook that ends with those two parameters, and gives back the plan as it is to be from now on. */
    public Code pass(Code code, MethodInsnNode hook) {
        push(code).add(hook);
        return local < 0 ? code.op(POP2) : code.local(LSTORE, local);
    }
}
