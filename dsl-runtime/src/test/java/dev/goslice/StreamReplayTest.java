package dev.goslice;

import static org.junit.jupiter.api.Assertions.assertNull;

import dev.goslice.bufio.Bufio;
import dev.goslice.encoding.binary.Binary;
import dev.goslice.io.Io;
import dev.goslice.log.Log;
import dev.goslice.os.Os;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Repeats recorded sessions with readers, writers and files. Besides the results, it compares each call that reaches
 * the reader or writer underneath, and what becomes of the slice that was returned last.
 */
class StreamReplayTest extends CallReplay {
    private static final Map<String, Class<?>> PACKAGES = Map.of(
            "io",
            Io.class,
            "bufio",
            Bufio.class,
            "strings",
            Strings.class,
            "bytes",
            Bytes.class,
            "os",
            Os.class,
            "log",
            Log.class);

    @Test
    void streamsAgreeWithGo() throws IOException, ReflectiveOperationException {
        replay("streams");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void filesAndLoggersAgreeWithGo(@TempDir Path scratch) throws IOException, ReflectiveOperationException {
        GoString home = Os.getwd().value();
        assertNull(Os.chdir(scratch.toString()));
        try {
            replay("files");
        } finally {
            Os.chdir(home);
        }
    }

    private void replay(String recording) throws IOException, ReflectiveOperationException {
        for (Call call : calls(recording)) {
            String[] name = call.name().split("\\.");
            if (name[0].equals("binary")) {
                made = Binary.class.getField(name[1]).get(null);
                continue;
            }
            Scripted.TRACE.clear();
            List<String> results = name.length == 1
                    ? invoke(made.getClass(), made, call)
                    : invoke(PACKAGES.get(name[0]), null, new Call(name[1], call.arguments(), call.results()));
            results.add(String.join(";", Scripted.TRACE));
            results.add(TextNotation.escape(Go.string(held)));
            compare(call, results);
        }
        assertNoMismatches();
    }
}
