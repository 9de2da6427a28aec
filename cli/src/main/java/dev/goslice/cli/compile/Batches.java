package dev.goslice.cli.compile;

import dev.goslice.cli.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Splits files that cannot be compiled together, as when several programs each have a class {@code Main}. */
final class Batches {
    private record Batch(List<SourceFile> files, Set<String> classes) {}

    private final Function<Path, Outline> outlines;
    private final List<Batch> batches = new ArrayList<>();

    private Batches(Function<Path, Outline> outlines) {
        this.outlines = outlines;
    }

    /** Batches that declare no class twice. A folder's files stay together unless they clash with each other. */
    static List<List<SourceFile>> of(Collection<SourceFile> files, Function<Path, Outline> outlines) {
        Map<Path, List<SourceFile>> folders = new LinkedHashMap<>();
        for (SourceFile file : files) {
            folders.computeIfAbsent(file.path().getParent(), key -> new ArrayList<>())
                    .add(file);
        }
        Batches splitter = new Batches(outlines);
        folders.values().forEach(splitter::place);
        return splitter.batches.stream().map(Batch::files).toList();
    }

    private void place(List<SourceFile> files) {
        Set<String> classes = new HashSet<>();
        for (SourceFile file : files) {
            Set<String> own = new HashSet<>(outlines.apply(file.path()).classes());
            if (!Collections.disjoint(classes, own)) {
                files.forEach(single -> place(List.of(single)));
                return;
            }
            classes.addAll(own);
        }
        for (Batch batch : batches) {
            if (Collections.disjoint(batch.classes(), classes)) {
                batch.files().addAll(files);
                batch.classes().addAll(classes);
                return;
            }
        }
        batches.add(new Batch(new ArrayList<>(files), classes));
    }
}
