package dev.goslice.checker.summary;

import dev.goslice.checker.ir.SourceFile;
import java.util.List;

/** What the analysis of one method may ask about the rest of the program. */
public interface Knowledge {
    /** The summaries of the methods that a call may run: none if unknown, several if it is overridden in the file. */
    List<MethodSummary> targets(String methodKey, SourceFile caller);

    /** Whether the method is part of the recursion being solved, and has no summary yet. */
    boolean isPending(String methodKey);

    /** Whether the method is part of the recursion being solved. */
    boolean isRecursive(String methodKey);

    /** Whether a call may append to or store a slice. */
    boolean mayChangeSlices(String methodKey, SourceFile caller);

    /** Whether slices and maps of this class hold it by value wherever the program makes one. */
    boolean isStruct(String classKey);
}
