package dev.goslice.checker;

import com.sun.source.util.Trees;
import dev.goslice.checker.ir.SourceFile;
import java.util.List;
import javax.tools.Diagnostic;

/** Tells of a build in which the plugin runs without the processor, and so cannot reach the class files. */
final class MissingProcessor {
    private static final String EFFECT = "so capacities would differ from Go's, no method summaries are written and"
            + " -Agoslice options are ignored. ";

    private static final String CROWDED_OUT = "[goslice] javac ran other annotation processors but not goslice's, "
            + EFFECT
            + "Put goslice-checker first on the processor path. If the build lists processors by name, put "
            + "dev.goslice.checker.GoSliceProcessor first in that list.";

    private static final String TURNED_OFF = "[goslice] annotation processing is off, " + EFFECT
            + "Put goslice-checker on the processor path and remove -proc:none, or pass "
            + "-Xplugin:\"goslice optimize=false\" to only check.";

    private MissingProcessor() {}

    /**
     * Says nothing if no file uses the library.
     *
     * @param othersRan javac starts no more processors once the earlier ones have claimed every annotation in the
     *     sources. Nobody chose that, so it is an error, where turning processing off is a warning.
     */
    static void report(Trees trees, List<SourceFile> files, boolean othersRan) {
        for (SourceFile file : files) {
            if (file.usesRuntime) {
                trees.printMessage(
                        othersRan ? Diagnostic.Kind.ERROR : Diagnostic.Kind.MANDATORY_WARNING,
                        othersRan ? CROWDED_OUT : TURNED_OFF,
                        file.unit,
                        file.unit);
                return;
            }
        }
    }
}
