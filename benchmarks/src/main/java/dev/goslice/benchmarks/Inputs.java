package dev.goslice.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.zip.GZIPInputStream;

/** The sample programs' inputs. The Go twins read the same files. */
public final class Inputs {
    private Inputs() {}

    /** A few lines. */
    public static byte[] small(String sample) throws IOException {
        return Files.readAllBytes(Settings.ROOT.resolve("samples/inputs/" + sample + ".txt"));
    }

    /** Some hundreds of kilobytes. */
    public static byte[] large(String sample) throws IOException {
        String file = "samples/src/test/resources/ports/" + sample + ".large.gz";
        try (InputStream in = new GZIPInputStream(Files.newInputStream(Settings.ROOT.resolve(file)))) {
            return in.readAllBytes();
        }
    }
}
