package dev.goslice.cli.source;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the Java files that some files and folders stand for. */
public final class SourceFinder {
    private SourceFinder() {}

    /**
     * The files in the order given, each folder's sorted by name. Hidden files and folders are passed over, and a file
     * that can be reached in several ways is listed once.
     *
     * @param unreadable is told of each path that does not exist, cannot be listed or is no Java file
     */
    public static List<Path> find(List<Path> paths, Consumer<InputException> unreadable) {
        List<Path> files = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path given : paths) {
            Path path = given.toAbsolutePath().normalize();
            if (Files.isRegularFile(path) && !path.toString().endsWith(".java")) {
                unreadable.accept(new InputException(given + " is not a .java file"));
                continue;
            }
            try {
                for (Path file : walk(path, unreadable)) {
                    if (seen.add(file.toRealPath())) {
                        files.add(file);
                    }
                }
            } catch (IOException e) {
                unreadable.accept(InputException.cannot("read", path, e));
            }
        }
        return files;
    }

    /** Module declarations do not count: everything is compiled on the class path, so modules can be mixed. */
    public static boolean isSource(Path path) {
        return path.toString().endsWith(".java") && !path.endsWith("module-info.java");
    }

    /** The path without symbolic links, even if its last parts do not exist. */
    public static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            Path parent = path.getParent();
            return parent == null ? path : realPath(parent).resolve(path.getFileName());
        }
    }

    /** Whether a search of the folder would come to this file or folder. */
    public static boolean reaches(Path folder, Path file) {
        if (!file.startsWith(folder)) {
            return false;
        }
        for (Path part : folder.relativize(file)) {
            if (part.toString().startsWith(".")) {
                return false;
            }
        }
        return true;
    }

    private static List<Path> walk(Path root, Consumer<InputException> unreadable) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && isSource(file) && !isHidden(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path path, IOException failure) {
                if (!(failure instanceof FileSystemLoopException) && !isHidden(path)) {
                    unreadable.accept(InputException.cannot("read", path, failure));
                }
                return FileVisitResult.CONTINUE;
            }

            private boolean isHidden(Path path) {
                return !path.equals(root) && path.getFileName().toString().startsWith(".");
            }
        });
        files.sort(null);
        return files;
    }
}
