package dev.goslice.cli.source;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that is deleted when it is closed or when the process is told to end, whichever comes first. */
public final class TemporaryFolder implements AutoCloseable {
    private final Path path;
    private volatile Runnable release = () -> {};

    public TemporaryFolder() {
        try {
            path = Files.createTempDirectory("goslice");
        } catch (IOException e) {
            throw InputException.cannot("write to", Path.of(System.getProperty("java.io.tmpdir")), e);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    public Path path() {
        return path;
    }

    /** Sets an action that stops whatever is using the folder, before it is deleted. It may run more than once. */
    public void beforeDeletion(Runnable release) {
        this.release = release;
    }

    @Override
    public void close() {
        release.run();
        delete(path.toFile());
    }

    private static void delete(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (children != null) {
            for (File child : children) {
                delete(child);
            }
        }
        file.delete();
    }
}
