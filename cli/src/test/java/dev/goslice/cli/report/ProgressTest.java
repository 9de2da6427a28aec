package dev.goslice.cli.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
    /** What is shown while one file is checked each second. */
    private static String shown(int files, boolean onTerminal) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        AtomicLong clock = new AtomicLong();
        try (Progress progress = new Progress(new Output(new PrintStream(bytes), onTerminal), clock::get)) {
            for (int file = 1; file <= files; file++) {
                progress.progress(file, files);
                clock.addAndGet(TimeUnit.SECONDS.toNanos(1));
            }
        }
        return bytes.toString().replace(System.lineSeparator(), "\n");
    }

    @Test
    void aShortRunShowsNothing() {
        assertEquals("", shown(2, true));
        assertEquals("", shown(5, false));
    }

    @Test
    void aTerminalIsLeftClean() {
        assertEquals("\r\033[Kgoslice: checking file 3 of 3\r\033[K", shown(3, true));
    }

    @Test
    void aLogGetsALineNowAndThen() {
        assertEquals("goslice: checking file 6 of 12\ngoslice: checking file 11 of 12\n", shown(12, false));
    }
}
