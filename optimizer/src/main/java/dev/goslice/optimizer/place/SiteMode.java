package dev.goslice.optimizer.place;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DUP2_X2;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.POP2;

import dev.goslice.optimizer.emit.Code;
import org.objectweb.asm.tree.MethodInsnNode;

/** Where rewritten code finds a site's share of the plan. */
public final class SiteMode {
    /** For an append that always grows on the heap. */
    static final SiteMode HEAP = new SiteMode(-1, -1, 0);

    /** The local that holds the site's long, or an array of all the plan's longs; -1 for a plan of zeros. */
    final int local;

    /** The index in that array, or -1. */
    private final int word;

    private final int shift;

    SiteMode(int local, int word, int shift) {
        this.local = local;
        this.word = word;
        this.shift = shift;
    }

    /** Pushes the plan and the shift. */
    Code push(Code code) {
        if (word >= 0) {
            return code.local(ALOAD, local).constant(word).op(LALOAD).constant(shift);
        }
        return (local < 0 ? code.constant(0L) : code.local(LLOAD, local)).constant(shift);
    }

    /** Calls a hook whose last parameters are the plan and the shift, and stores the updated plan that it returns. */
    public Code pass(Code code, MethodInsnNode hook) {
        push(code).add(hook);
        if (word >= 0) {
            return code.local(ALOAD, local).constant(word).op(DUP2_X2).op(POP2).op(LASTORE);
        }
        return local < 0 ? code.op(POP2) : code.local(LSTORE, local);
    }
}
