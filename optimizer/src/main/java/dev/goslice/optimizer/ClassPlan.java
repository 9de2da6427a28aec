package dev.goslice.optimizer;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.ClassFile;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Lambdas;
import dev.goslice.optimizer.emit.ClassEditor;
import dev.goslice.optimizer.emit.HookCalls;
import dev.goslice.optimizer.emit.Report;
import dev.goslice.optimizer.place.MethodPlacement;
import dev.goslice.optimizer.place.Placements;
import dev.goslice.optimizer.reuse.Helpers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What is to be done to one class. */
final class ClassPlan {
    private record MethodPlan(Body body, MethodPlacement placement) {}

    private final ClassFile file;
    private final @Nullable Helpers helpers;
    private final List<MethodPlan> methods = new ArrayList<>();

    ClassPlan(ClassFile file, Classes classes, Placements placements, Optimizer.Settings settings) {
        this.file = file;
        helpers = settings.reuseHeaders() ? new Helpers(classes, file.node()) : null;
        for (MethodNode method : file.node().methods) {
            if (mayHaveWork(method)) {
                Body body = file.body(method);
                methods.add(new MethodPlan(body, placements.add(body)));
            }
        }
    }

    /** All work begins with a call to the runtime, or to a method that may use it. */
    private static boolean mayHaveWork(MethodNode method) {
        for (AbstractInsnNode node = method.instructions.getFirst(); node != null; node = node.getNext()) {
            if (node instanceof MethodInsnNode call && !call.owner.startsWith("java/")
                    || node instanceof InvokeDynamicInsnNode dynamic && Lambdas.implementation(dynamic) != null) {
                return true;
            }
        }
        return false;
    }

    /** The rewritten class, or null if nothing had to change. Call once the placements are solved. */
    byte @Nullable [] apply(HookCalls hooks, Report report) {
        ClassEditor editor = new ClassEditor(file);
        for (MethodPlan method : methods) {
            new MethodRewrite(editor, hooks, report, method.body(), method.placement()).run(helpers);
        }
        return editor.write();
    }
}
