package dev.goslice.optimizer.place;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.NEWARRAY;

import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.HookCalls;
import dev.goslice.optimizer.emit.MethodEditor;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Writes the placement code for a method that is close to the JIT's size limit. Each site's call is replaced by a call
 * to a synthetic helper, which makes the original call and places the array. A site that changes the plan also passes
 * an array that holds it, which costs two bytes.
 */
final class OutlinedSites {
    private static final String PLAN = "[J";

    private final MethodEditor editor;
    private final HookCalls hooks;
    private final MethodPlacement placement;
    private int array = -1;

    OutlinedSites(MethodEditor editor, MethodPlacement placement) {
        this.editor = editor;
        this.placement = placement;
        hooks = editor.hooks;
    }

    /** Where the method itself, rather than a helper, finds a site's bits: in an array that it makes on entry. */
    SiteMode modeOf(Site site) {
        if (array < 0) {
            Code fill = new Code().constant(placement.layout.words).add(new IntInsnNode(NEWARRAY, Opcodes.T_LONG));
            for (int word = 0; word < placement.layout.words; word++) {
                fill.op(DUP).constant(word).add(placement.word(word, hooks)).op(LASTORE);
            }
            array = editor.newReference(PLAN, new Code().add(editor.helper("()" + PLAN, fill.op(ARETURN))));
        }
        return new SiteMode(array, site.word(), site.shift());
    }

    void writeConversion(Site site, MethodInsnNode hook) {
        MethodInsnNode call = (MethodInsnNode) site.value().instruction;
        Code code = new Code()
                .local(ALOAD, 0)
                .add(placement.word(site.word(), hooks))
                .constant(site.shift());
        editor.replace(
                call, new Code().add(editor.helper(call.desc, code.add(hook).op(ARETURN))));
    }

    /** The helper for one site's call, to which code is added before and after that call. */
    final class Helper {
        final Code before;
        final Code after = new Code();
        final SiteMode mode;

        private final Site site;
        private final MethodInsnNode call;
        private final String operands;
        private final boolean changesPlan;

        Helper(Site site, boolean changesPlan) {
            this.site = site;
            this.changesPlan = changesPlan;
            call = (MethodInsnNode) site.value().instruction;
            String receiver = call.getOpcode() == INVOKESTATIC
                    ? ""
                    : Type.getObjectType(call.owner).getDescriptor();
            operands = receiver + call.desc.substring(1, call.desc.indexOf(')'));
            int next = (Type.getArgumentsAndReturnSizes("(" + operands + ")V") >> 2) - 1;
            mode = new SiteMode(next, changesPlan ? site.word() : -1, site.shift());
            before = new Code().line(site.value().line);
            if (!changesPlan) {
                before.add(placement.word(site.word(), hooks)).local(LSTORE, next);
            }
        }

        void write() {
            int slot = 0;
            for (Type parameter : Type.getArgumentTypes("(" + operands + ")V")) {
                before.load(parameter, slot);
                slot += parameter.getSize();
            }
            Type result = Type.getReturnType(call.desc);
            before.add(call.clone(Map.of())).add(after).op(result.getOpcode(IRETURN));
            Code code = changesPlan ? new Code().local(ALOAD, modeOf(site).local) : new Code();
            editor.replace(
                    call, code.add(editor.helper("(" + operands + (changesPlan ? PLAN : "") + ")" + result, before)));
        }
    }
}
