package dev.goslice.checker.ir;

import com.sun.source.tree.CompilationUnitTree;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Everything lowered from one compilation unit. */
public final class SourceFile {
    public final CompilationUnitTree unit;
    public final List<Body> bodies = new ArrayList<>();
    public final List<Remark> remarks = new ArrayList<>();
    public final List<String> topLevelClasses = new ArrayList<>();

    /** The fields declared here that can hold a slice or a map, and that no other package can assign. */
    public final Set<String> closedFields = new HashSet<>();

    /** The classes that this file makes element types of, by value and by pointer. */
    public final Set<String> structClasses = new HashSet<>();

    public final Set<String> pointerClasses = new HashSet<>();

    /** What the rules about slips found out here. */
    public final Set<Claim> claims = new HashSet<>();

    /** The sites that have been asked for their {@link Site#anchor}. */
    public final Map<String, Site> anchors = new HashMap<>();

    public boolean usesRuntime;

    public SourceFile(CompilationUnitTree unit) {
        this.unit = unit;
    }

    public URI uri() {
        return unit.getSourceFile().toUri();
    }
}
