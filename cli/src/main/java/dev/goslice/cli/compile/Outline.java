package dev.goslice.cli.compile;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What other files can see of a file.
 *
 * @param uri cached, because {@code Path.toUri} reads the disk and every compilation lists all the files of a package
 * @param classes the qualified names of its top-level classes
 * @param stub its source without the bodies, which is far cheaper to compile against
 */
record Outline(URI uri, List<String> classes, String stub) {
    /** Needs the tree as it was parsed: attribution adds constructors that have no place in the text. */
    static Outline of(CompilationUnitTree unit, String code, SourcePositions positions) {
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        List<String> classes = new ArrayList<>();
        for (Tree declaration : unit.getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                classes.add(prefix + type.getSimpleName());
            }
        }
        StubWriter writer = new StubWriter(unit, code, positions);
        writer.scan(unit, null);
        return new Outline(unit.getSourceFile().toUri(), List.copyOf(classes), writer.finish());
    }

    private static final class StubWriter extends TreeScanner<@Nullable Void, @Nullable Void> {
        private final CompilationUnitTree unit;
        private final String code;
        private final SourcePositions positions;
        private final StringBuilder stub = new StringBuilder();
        private int copied;

        StubWriter(CompilationUnitTree unit, String code, SourcePositions positions) {
            this.unit = unit;
            this.code = code;
            this.positions = positions;
        }

        @Override
        public @Nullable Void visitBlock(BlockTree block, @Nullable Void unused) {
            int start = (int) positions.getStartPosition(unit, block);
            int end = (int) positions.getEndPosition(unit, block);
            if (copied <= start && start < end) {
                stub.append(code, copied, start).append(block.isStatic() ? "static {}" : "{throw null;}");
                copied = end;
            }
            return null;
        }

        String finish() {
            return stub.append(code, copied, code.length()).toString();
        }
    }
}
