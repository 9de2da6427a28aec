package dev.goslice.optimizer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodTooLargeException;

/** Saves the classes that have changed, and notes why others were left alone. */
final class Outcome {
    final List<String> notes = new ArrayList<>();
    private final boolean writesFiles;

    Outcome(boolean writesFiles) {
        this.writesFiles = writesFiles;
    }

    void leaveAlone(Path path, Exception cause) {
        String reason = cause instanceof MethodTooLargeException tooLarge
                ? "method " + tooLarge.getMethodName() + " would pass the JVM's limit of 65,535 bytes"
                : cause.toString();
        notes.add(path + " was left as javac wrote it, so its capacities may differ from Go's: " + reason);
    }

    /** Replaces a file atomically. Null stands for no change. */
    void save(Path file, byte @Nullable [] contents) throws IOException {
        if (contents == null || !writesFiles) {
            return;
        }
        Path draft = file.resolveSibling(file.getFileName() + ".tmp");
        try {
            Files.write(draft, contents);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
    }
}
