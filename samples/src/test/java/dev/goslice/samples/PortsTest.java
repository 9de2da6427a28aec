package dev.goslice.samples;

import static dev.goslice.Go.wrap;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.goslice.ByteSlice;
import dev.goslice.Bytes;
import dev.goslice.GoError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each port prints, byte for byte, what {@code testing/oracle/samples} recorded from its Go original. */
class PortsTest {
    @ParameterizedTest
    @ValueSource(classes = {Lzw.class, JsonTokens.class, LineDiff.class, WordFreq.class, Routes.class})
    void printsWhatGoPrints(Class<?> port) throws IOException, ReflectiveOperationException {
        String name = port.getSimpleName().toLowerCase(Locale.ROOT);
        assertPrints(recorded(name + ".small.out"), port, Files.readAllBytes(Path.of("inputs", name + ".txt")));
        assertPrints(recorded(name + ".large.out"), port, recorded(name + ".large"));
    }

    private static void assertPrints(byte[] expected, Class<?> port, byte[] input) throws ReflectiveOperationException {
        Bytes.Buffer out = new Bytes.Buffer();
        GoError err = (GoError)
                port.getMethod("run", ByteSlice.class, Bytes.Buffer.class).invoke(null, wrap(input), out);
        assertNull(err);
        assertEquals(new String(expected, ISO_8859_1), new String(out.string().toByteArray(), ISO_8859_1));
    }

    private static byte[] recorded(String name) throws IOException {
        try (InputStream in = new GZIPInputStream(PortsTest.class.getResourceAsStream("/ports/" + name + ".gz"))) {
            return in.readAllBytes();
        }
    }
}
