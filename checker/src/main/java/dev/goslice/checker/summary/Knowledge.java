package dev.goslice.checker.summary;

import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Limit;
import java.util.List;

/** What the analysis of one method may ask about the rest of the program. */
public interface Knowledge {
    /**
     * The summaries of the methods that a call may run: none if unknown, several if it is overridden.
     *
     * @param exact whether the call goes to that very method
     */
    List<MethodSummary> targets(String methodKey, boolean exact);

    default List<MethodSummary> targets(Instruction call) {
        return targets(call.name, call.has(Instruction.EXACT));
    }

    /** Whether the method is part of the recursion being solved, and has no summary yet. */
    boolean isPending(String methodKey);

    /** Whether the method is part of the recursion being solved. */
    boolean isRecursive(String methodKey);

    /** Whether slices and maps of this class hold it by value wherever the program makes one. */
    boolean isStruct(String classKey);

    /** Whether a member, or a place in one, belongs to the compilation and not to a library. */
    boolean isCompiled(String key);

    Limit.Counts limits();
}
