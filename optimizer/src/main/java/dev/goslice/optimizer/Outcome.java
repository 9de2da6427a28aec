package dev.goslice.optimizer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.MethodTooLargeException;

/** The new contents of the class files that must change, and why others were left alone. */
final class Outcome {
    final Map<Path, byte[]> rewritten = new LinkedHashMap<>();
    final List<String> notes = new ArrayList<>();

    void leaveAlone(Path path, Exception cause) {
        String reason = cause instanceof MethodTooLargeException tooLarge
                ? "method " + tooLarge.getMethodName() + " would pass the JVM's limit of 65,535 bytes"
                : cause.toString();
        notes.add(path + " was left as javac wrote it, so its capacities may differ from Go's: " + reason);
    }

    /** Replaces each file atomically, and gives all the notes. */
    List<String> save() {
        for (Map.Entry<Path, byte[]> file : rewritten.entrySet()) {
            try {
                replace(file.getKey(), file.getValue());
            } catch (IOException e) {
                leaveAlone(file.getKey(), e);
            }
        }
        return notes;
    }

    private static void replace(Path file, byte[] contents) throws IOException {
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
