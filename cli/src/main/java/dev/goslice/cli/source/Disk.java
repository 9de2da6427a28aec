package dev.goslice.cli.source;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;

/** Reads and replaces source files that are saved in one encoding. */
public record Disk(Charset encoding) {
    /** Throws {@link IllegalArgumentException}, with a message for users, on a name that Java does not know. */
    public static Charset encodingNamed(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Java knows no encoding called '" + name + "'", e);
        }
    }

    public SourceFile read(Path path) {
        try {
            return new SourceFile(path, decode(path, Files.readAllBytes(path)));
        } catch (IOException e) {
            throw InputException.cannot("read", path, e);
        }
    }

    private String decode(Path path, byte[] bytes) {
        ByteBuffer input = ByteBuffer.wrap(bytes);
        try {
            return encoding.newDecoder().decode(input).toString();
        } catch (CharacterCodingException e) {
            String before = new String(bytes, 0, input.position(), encoding);
            int line = new Lines(before).line(before.length()) + 1;
            throw new InputException(
                    "%s:%d: not valid %s; name the file's encoding, as in --encoding windows-1252 or --encoding UTF-16LE"
                            .formatted(SourceFile.nameOf(path), line, encoding));
        }
    }

    /** Replaces a file in one step, keeping its permissions and any link to it, unless it has changed meanwhile. */
    public void replace(SourceFile old, String text) {
        try {
            Path file = old.path().toRealPath();
            requireUnchanged(old, Files.readAllBytes(file));
            if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            Path draft = Files.createTempFile(file.getParent(), ".goslice", ".tmp");
            try {
                Files.copy(file, draft, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
                Files.write(
                        draft, text.getBytes(encoding), StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw InputException.cannot("write", old.path(), e);
        }
    }

    private void requireUnchanged(SourceFile old, byte[] saved) {
        if (!decode(old.path(), saved).equals(old.text())) {
            throw new InputException(old.name() + " changed while it was being fixed, and was left alone");
        }
        if (!Arrays.equals(saved, old.text().getBytes(encoding))) {
            throw new InputException("%s was left alone: writing it as %s would change bytes outside the fix"
                    .formatted(old.name(), encoding));
        }
    }
}
