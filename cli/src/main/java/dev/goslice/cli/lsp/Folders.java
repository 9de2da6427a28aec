package dev.goslice.cli.lsp;

import dev.goslice.cli.source.InputException;
import dev.goslice.cli.source.SourceFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The Java files in the editor's folders. Symbolic links give a file several paths, so the server knows each by its
 * real one, and this class remembers its spelling: the path by which the editor's folders lead to it.
 */
final class Folders {
    private final List<Path> folders;
    private final Consumer<InputException> unreadable;
    private final Map<Path, Path> spellings = new HashMap<>();

    Folders(List<Path> folders, Consumer<InputException> unreadable) {
        this.folders = folders;
        this.unreadable = unreadable;
    }

    Set<Path> search() {
        return search(folders);
    }

    /** The files that are, or were until now, at or below a path. */
    Set<Path> filesAt(Path path) {
        Path real = SourceFinder.realPath(path);
        Set<Path> files = new LinkedHashSet<>();
        spellings.forEach((file, spelling) -> {
            if (file.startsWith(real) || spelling.startsWith(path)) {
                files.add(file);
            }
        });
        if (Files.isDirectory(path) || Files.exists(path) && SourceFinder.isSource(path)) {
            for (Path folder : folders) {
                Path realFolder = SourceFinder.realPath(folder);
                if (SourceFinder.reaches(folder, path)) {
                    files.addAll(search(List.of(path)));
                } else if (SourceFinder.reaches(realFolder, real)) {
                    files.addAll(search(List.of(folder.resolve(realFolder.relativize(real)))));
                }
            }
        }
        return files;
    }

    boolean hold(Path file) {
        Path spelling = spellings.get(file);
        return spelling != null
                && Files.exists(spelling)
                && SourceFinder.realPath(spelling).equals(file);
    }

    Path spellingOf(Path file) {
        return spellings.getOrDefault(file, file);
    }

    private Set<Path> search(List<Path> paths) {
        Set<Path> files = new LinkedHashSet<>();
        for (Path found : SourceFinder.find(paths, unreadable)) {
            Path file = SourceFinder.realPath(found);
            if (!hold(file)) {
                spellings.put(file, found);
            }
            files.add(file);
        }
        return files;
    }
}
