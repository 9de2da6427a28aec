package dev.goslice.api;

import static dev.goslice.Go.BYTE;
import static dev.goslice.Go.assign;
import static dev.goslice.Go.copyOf;
import static dev.goslice.Go.fromString;
import static dev.goslice.Go.make;
import static dev.goslice.Go.string;
import static dev.goslice.Go.zero;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.ByteSlice;
import dev.goslice.Bytes;
import dev.goslice.Errors;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoPanic;
import dev.goslice.GoString;
import dev.goslice.LongResult;
import dev.goslice.Result;
import dev.goslice.Strconv;
import dev.goslice.Strings;
import dev.goslice.Transfer;
import dev.goslice.bufio.Bufio;
import dev.goslice.bufio.Scanner;
import dev.goslice.io.Io;
import dev.goslice.io.fs.PathError;
import dev.goslice.log.Log;
import dev.goslice.os.File;
import dev.goslice.os.Os;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a recording cannot show of the packages: threads, Java's streams, random names and the clock. */
@Timeout(20)
class PackagesTest {
    static final class Parser {
        Bytes.Buffer scratch = new Bytes.Buffer();
        Strings.Builder out = new Strings.Builder();
        Strings.Reader in = new Strings.Reader();
        dev.goslice.bufio.Writer buffered = new dev.goslice.bufio.Writer();
    }

    @Test
    void zeroValuesWorkInsideAStructAndCopyAsGoDoes() {
        Parser first = zero(Parser.class);
        first.scratch.writeString("abc");
        first.in.reset("xy");
        first.buffered.reset(first.out);
        first.buffered.writeString("text");
        first.buffered.flush();
        assertEquals(0, zero(Parser.class).scratch.len());

        Parser second = copyOf(first);
        assertEquals('a', second.scratch.readByte().value());
        assertEquals('x', second.in.readByte().value());
        assertEquals(
                "abc 2 text",
                Fmt.sprintf("%v %d %v", first.scratch, first.in.len(), second.out)
                        .toString());
        GoPanic copied = assertThrows(GoPanic.class, () -> second.out.writeByte('!'));
        assertEquals("strings: illegal use of non-zero Builder copied by value", copied.getMessage());

        assign(second, zero(Parser.class));
        second.out.writeString("fresh");
        assertEquals("fresh", second.out.toString());
    }

    @Test
    void buffersAndBuildersHaveGosSizes() {
        assertEquals(40, Go.sizeOf(Go.struct(Bytes.Buffer.class)));
        assertEquals(32, Go.sizeOf(Go.struct(Strings.Builder.class)));
    }

    @Test
    void aNumberErrorIsAPointerWithFields() {
        GoError err = Strconv.atoi("x").err();
        Strconv.NumError found = Go.as(err, Go.pointerTo(Strconv.NumError.class));
        found.func = string("Port");
        assertEquals(
                "*strconv.NumError strconv.Port: parsing \"x\": invalid syntax",
                Fmt.sprintf("%T %[1]v", err).toString());
        assertFalse(Go.equalAny(Strconv.atoi("x").err(), Strconv.atoi("x").err()));
    }

    @Test
    void bytesPassThroughJavaStreams() throws IOException {
        Bytes.Buffer packed = new Bytes.Buffer();
        Io.WriteCloser zipper = Io.writer(new GZIPOutputStream(Io.outputStream(Bufio.newWriter(packed))));
        GoString text = Strings.repeat(Go.rawString("line\377\n"), 5000);
        assertEquals(new LongResult(text.len(), null), Io.copy(zipper, Strings.newReader(text)));
        assertNull(zipper.close());
        assertEquals(
                text,
                string(Io.readAll(Io.reader(new GZIPInputStream(Io.inputStream(packed))))
                        .value()));
    }

    @Test
    void anErrorComesBackAsItselfAndAfterItsBytes() {
        GoError broken = Errors.newError("broken");
        Io.Reader failing = p -> new Transfer(Go.copy(p, "ab"), broken);
        Result<ByteSlice> read = Io.readAll(Io.reader(Io.inputStream(failing)));
        assertEquals("ab", string(read.value()).toString());
        assertSame(broken, read.err());

        IOException full = new IOException("disk full");
        OutputStream refusing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw full;
            }
        };
        assertSame(
                full,
                assertThrows(
                        IOException.class,
                        () -> Io.outputStream(Io.writer(refusing)).write(1)));
    }

    @Test
    void aPipeKeepsEachWriteWhole() {
        Io.Ends pipe = Io.pipe();
        CompletableFuture<?>[] writers = new CompletableFuture<?>[4];
        Arrays.setAll(
                writers,
                id -> inThread(() -> {
                    for (int i = 0; i < 200; i++) {
                        assertEquals(
                                new Transfer(40, null),
                                Io.writeString(
                                        pipe.writer(), Integer.toString(id).repeat(39) + "\n"));
                    }
                }));
        CompletableFuture.allOf(writers)
                .whenComplete((done, failure) -> pipe.writer().close());
        Scanner lines = Bufio.newScanner(p -> pipe.reader().read(p.to(Math.min(p.len(), 7))));
        Map<String, Integer> counts = new TreeMap<>();
        while (lines.scan()) {
            counts.merge(lines.text().toString(), 1, Integer::sum);
        }
        assertNull(lines.err());
        assertEquals(List.of(200, 200, 200, 200), List.copyOf(counts.values()));
    }

    @Test
    void closingAPipeEndsTheWriteInProgress() {
        Io.Ends pipe = Io.pipe();
        GoError reason = Errors.newError("enough");
        CompletableFuture<?> writing = inThread(
                () -> assertEquals(new Transfer(2, reason), pipe.writer().write(fromString("abcde"))));
        assertEquals(new Transfer(2, null), pipe.reader().read(make(BYTE, 2)));
        pipe.reader().closeWithError(reason);
        writing.join();
        assertSame(Io.ERR_CLOSED_PIPE, pipe.reader().read(make(BYTE, 2)).err());
    }

    @Test
    void theStandardStreamsAreJavas() {
        InputStream in = System.in;
        PrintStream out = System.out;
        ByteArrayOutputStream seen = new ByteArrayOutputStream();
        try {
            System.setIn(new ByteArrayInputStream("two".getBytes(UTF_8)));
            System.setOut(new PrintStream(seen));
            Fmt.print("one ");
            assertEquals(new LongResult(3, null), Io.copy(Os.STDOUT, Os.STDIN));
            Fmt.fprintf(Os.STDOUT, " %d", 3);
        } finally {
            System.setIn(in);
            System.setOut(out);
        }
        assertEquals("one two 3", seen.toString(UTF_8));
    }

    @Test
    void temporaryFilesAreNewAndErrorsCanBeTested(@TempDir Path scratch) {
        GoString dir = Os.mkdirTemp(scratch.toString(), "a b*c").value();
        File first = Os.createTemp(dir, "x-*.txt").value();
        File second = Os.createTemp(dir, "x-*.txt").value();
        assertTrue(
                first.name().toString().matches(".*/a b\\d+c/x-\\d+\\.txt"),
                first.name().toString());
        assertNotEquals(first.name(), second.name());
        assertTrue(Os.sameFile(first.stat().value(), Os.stat(first.name()).value()));
        assertFalse(Os.sameFile(first.stat().value(), second.stat().value()));
        assertNull(first.close());
        assertNull(second.close());
        assertTrue(Errors.is(first.close(), Os.ERR_CLOSED));
        assertTrue(Os.isExist(Os.mkdir(dir, 0700)));

        File listing = Os.open(dir).value();
        assertEquals(1, listing.readdirnames(1).value().len());
        assertEquals(1, listing.readDir(5).value().len());
        assertSame(Io.EOF, listing.readdir(1).err());
        assertNull(listing.close());

        GoError missing = Fmt.errorf("loading: %w", Os.open(dir.concat("/none")).err());
        assertTrue(Errors.is(missing, Os.ERR_NOT_EXIST));
        assertFalse(Os.isNotExist(missing) || Errors.is(missing, Os.ERR_PERMISSION));
        assertEquals("open", Errors.as(missing, PathError.class).op.toString());
        assertEquals(
                "createtemp a/*: pattern contains path separator",
                Os.createTemp(dir, "a/*").err().toString());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void removingATreeFollowsNoLink(@TempDir Path scratch) {
        assertNull(Os.mkdirAll(scratch + "/kept/inner", 0700));
        assertNull(Os.mkdirAll(scratch + "/doomed", 0700));
        assertNull(Os.symlink("../kept", scratch + "/doomed/link"));
        assertEquals("[L link]", Os.readDir(scratch + "/doomed").value().toString());
        assertNull(Os.removeAll(scratch + "/doomed"));
        assertEquals("[d kept/]", Os.readDir(scratch.toString()).value().toString());
        assertTrue(Os.stat(scratch + "/kept/inner").value().isDir());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anOpenFileIsNotConfusedWithTheNextOwnerOfItsName(@TempDir Path scratch) {
        String name = scratch + "/log";
        File old =
                Os.openFile(name, Os.O_RDWR | Os.O_CREATE | Os.O_APPEND, 0600).value();
        assertNull(Os.rename(name, name + ".1"));
        assertNull(Os.writeFile(name, fromString("new"), 0600));
        old.writeString("a");
        assertNull(old.truncate(9));
        assertEquals(9, old.stat().value().size());
        assertTrue(Os.isNotExist(old.chmod(0400)));
        assertNull(old.close());
        assertEquals("new", string(Os.readFile(name).value()).toString());
        assertEquals(0600, Os.stat(name).value().mode());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void bytesSurviveALaunchWithNoLocale(@TempDir Path scratch) throws IOException, InterruptedException {
        String script = """
                name=$(printf 'n\\303\\251\\377'); mkdir "$name"; cd "$name"; echo text > "$name"
                LC_ALL=C NAME=$name exec "$0" -cp "$1" "$2" "$name"
                """;
        String classes =
                String.join(":", System.getProperty("jdk.module.path", ""), System.getProperty("java.class.path"));
        Process child = new ProcessBuilder(
                        "sh",
                        "-c",
                        script,
                        System.getProperty("java.home") + "/bin/java",
                        classes,
                        Echo.class.getName())
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .start();
        assertEquals(
                "\"né\\xff\" true text\n", new String(child.getInputStream().readAllBytes(), UTF_8));
        assertEquals(0, child.waitFor());
        assertNull(Os.removeAll(scratch.toString()));
    }

    static final class Echo {
        public static void main(String[] args) {
            Go.run(args, () -> {
                GoString name = Os.args().get(1);
                Fmt.printf(
                        "%q %t %s",
                        name, Os.getenv("NAME").equals(name), Os.readFile(name).value());
            });
        }
    }

    @Test
    void anOperatingSystemPipeCarriesBytes() {
        Os.Ends pipe = Os.pipe();
        pipe.w().writeString("through");
        pipe.w().close();
        assertEquals("through", string(Io.readAll(pipe.r()).value()).toString());
        assertNull(pipe.r().close());
    }

    @Test
    void aLoggerWritesTheTimeAndTheCaller() {
        Bytes.Buffer out = new Bytes.Buffer();
        var logger = Log.newLogger(out, "p: ", Log.LSTD_FLAGS | Log.LMICROSECONDS | Log.LSHORTFILE | Log.LMSGPREFIX);
        logger.printf("%d", 1);
        assertTrue(
                out.toString()
                        .matches("\\d{4}/\\d\\d/\\d\\d \\d\\d:\\d\\d:\\d\\d\\.\\d{6} PackagesTest.java:\\d+: p: 1\n"),
                out.toString());
        logger.setFlags(0);
        out.reset();
        assertEquals(
                string("a 2\n"),
                assertThrows(GoPanic.class, () -> logger.panicln("a", 2)).value());
        assertEquals("p: a 2\n", out.toString());
    }

    private static CompletableFuture<Void> inThread(Runnable work) {
        return CompletableFuture.runAsync(work, task -> new Thread(task).start());
    }
}
