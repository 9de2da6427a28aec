package dev.goslice.checker.ir;

import com.sun.source.tree.CompilationUnitTree;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Everything lowered from one compilation unit. */
public final class SourceFile {
    public final CompilationUnitTree unit;
    public final List<Body> bodies = new ArrayList<>();
    public final List<Remark> remarks = new ArrayList<>();
    public final List<String> topLevelClasses = new ArrayList<>();

    /** The fields declared here that can hold a slice or a map, and who else can assign them. */
    public final Map<String, Reach> fields = new LinkedHashMap<>();

    /** The classes that this file makes element types of, by value and by pointer. */
    public final Set<String> structClasses = new HashSet<>();

    public final Set<String> pointerClasses = new HashSet<>();
    public boolean usesRuntime;

    /** From where a field can be assigned. */
    public enum Reach {
        FILE,
        PACKAGE,
        ANYWHERE
    }

    public SourceFile(CompilationUnitTree unit) {
        this.unit = unit;
    }

    public URI uri() {
        return unit.getSourceFile().toUri();
    }
}
