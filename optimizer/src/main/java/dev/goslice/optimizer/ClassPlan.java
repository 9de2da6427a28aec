package dev.goslice.optimizer;

import dev.goslice.effects.Effect;
import dev.goslice.effects.Operation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What is to be done to one class. Every class is planned before any is edited, as plans read each other's code. */
final class ClassPlan {
    private record MethodPlan(
            Body body,
            List<Conversion> conversions,
            AppendBuffers buffers,
            List<LocalReuse> locals,
            List<IndexedLoop> loops) {}

    final ClassFile file;
    final List<Conversion> conversions = new ArrayList<>();

    private final List<MethodPlan> methods = new ArrayList<>();

    ClassPlan(ClassFile file, EscapeAnalysis analysis, boolean reuseHeaders) {
        this.file = file;
        for (MethodNode method : file.node().methods) {
            if (hasWork(method)) {
                Body body = file.body(method);
                int first = conversions.size();
                for (Value value : body.calls()) {
                    if (value.call != null && value.call.operation() == Operation.CONVERT && value.call.isBuiltIn()) {
                        Conversion conversion = new Conversion(body, value);
                        conversion.ask(analysis);
                        conversions.add(conversion);
                    }
                }
                methods.add(new MethodPlan(
                        body,
                        List.copyOf(conversions.subList(first, conversions.size())),
                        new AppendBuffers(body, analysis),
                        reuseHeaders ? LocalReuse.plan(body) : List.of(),
                        IndexedLoop.plan(body)));
            }
        }
    }

    private static boolean hasWork(MethodNode method) {
        for (AbstractInsnNode node = method.instructions.getFirst(); node != null; node = node.getNext()) {
            if (node instanceof MethodInsnNode call) {
                Effect effect = RuntimeCall.effect(call.owner, call.name, call.desc);
                if (effect != null
                        && (ClassFile.isPlaced(effect.operation())
                                || ClassFile.isReslice(effect.operation()) && goesToLocal(call)
                                || IndexedLoop.isStartedBy(call.owner, call.name))) {
                    return true;
                }
            } else if (node instanceof InvokeDynamicInsnNode dynamic && Conversion.isReference(dynamic)) {
                return true;
            }
        }
        return false;
    }

    private static boolean goesToLocal(MethodInsnNode call) {
        AbstractInsnNode next = call.getNext();
        while (next.getOpcode() < 0 || next.getOpcode() == Opcodes.CHECKCAST) {
            next = next.getNext();
        }
        return next.getOpcode() == Opcodes.ASTORE;
    }

    /** The rewritten class, or null if nothing had to change. Call once the analysis is solved. */
    byte @Nullable [] apply(HookCalls hooks, @Nullable Report report) {
        Map<Body, MethodEditor> editors = new IdentityHashMap<>();
        for (MethodPlan method : methods) {
            MethodEditor editor = MethodEditor.of(editors, method.body());
            for (Conversion conversion : method.conversions()) {
                conversion.rewrite(editor, hooks, report);
            }
            Conversion.rewriteReferences(editor);
            for (LocalReuse local : method.locals()) {
                local.addFastPaths(editor, hooks);
            }
            Map<Value, FrameBuffer> buffers = method.buffers().rewrite(editor, hooks, report);
            for (LocalReuse local : method.locals()) {
                local.replaceCalls(editor, hooks, buffers, report);
            }
            for (IndexedLoop loop : method.loops()) {
                loop.rewrite(editor, hooks, report);
            }
        }
        Set<MethodNode> edited = new HashSet<>();
        for (MethodEditor editor : editors.values()) {
            if (editor.finish()) {
                edited.add(editor.body.method());
            }
        }
        return edited.isEmpty() ? null : file.write(edited);
    }
}
