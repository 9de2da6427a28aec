package dev.goslice.cli.source;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DiskTest {
    private final Disk disk = new Disk(UTF_8);

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsLinksAndPermissionsAndLeavesNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("A.java"), "longer than the new text");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path link = Files.createSymbolicLink(folder.resolve("B.java"), file);
        disk.replace(disk.read(link), "new");
        assertEquals("new", Files.readString(file));
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("rwxr-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
        assertEquals(Set.of("A.java", "B.java"), Set.of(folder.toFile().list()));
    }

    @Test
    void doesNotOverwriteWhatWasSavedMeanwhile() throws IOException {
        Path file = Files.writeString(folder.resolve("A.java"), "old");
        SourceFile read = disk.read(file);
        Files.writeString(file, "saved");
        assertThrows(InputException.class, () -> disk.replace(read, "fixed"));
        assertEquals("saved", Files.readString(file));
    }

    @Test
    void doesNotChangeTheByteOrder() throws IOException {
        Path file = Files.writeString(folder.resolve("A.java"), "\uFEFFold", UTF_16LE);
        Disk eitherOrder = new Disk(UTF_16);
        assertThrows(InputException.class, () -> eitherOrder.replace(eitherOrder.read(file), "fixed"));
    }
}
