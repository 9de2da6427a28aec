package dev.goslice.optimizer.emit;

import dev.goslice.optimizer.decode.ClassFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** Collects the changes to one class: the methods that were edited, and the helpers that they call. */
public final class ClassEditor {
    private final ClassFile file;
    private final Set<MethodNode> edited = new HashSet<>();
    private final List<MethodNode> helpers = new ArrayList<>();
    private int helpersNamed;

    public ClassEditor(ClassFile file) {
        this.file = file;
    }

    String newHelperName() {
        return "goslice$" + helpersNamed++;
    }

    void accept(MethodNode method, List<MethodNode> itsHelpers) {
        edited.add(method);
        helpers.addAll(itsHelpers);
    }

    /** The new class file, or null if nothing was changed. */
    public byte @Nullable [] write() {
        for (MethodNode method : edited) {
            Frames.compress(method.instructions);
        }
        return edited.isEmpty() ? null : file.write(edited, helpers);
    }
}
