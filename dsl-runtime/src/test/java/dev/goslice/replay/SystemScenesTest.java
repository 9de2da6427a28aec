package dev.goslice.replay;

import static dev.goslice.Go.*;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.goslice.*;
import dev.goslice.bufio.Bufio;
import dev.goslice.bufio.Writer;
import dev.goslice.io.Io;
import dev.goslice.io.SectionReader;
import dev.goslice.io.fs.FileInfo;
import dev.goslice.io.fs.FileMode;
import dev.goslice.log.Log;
import dev.goslice.os.File;
import dev.goslice.os.Os;
import dev.goslice.time.Duration;
import dev.goslice.time.Time;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The twin of testing/oracle/packages/system.go. */
class SystemScenesTest extends Scenes {
    @Test
    void pipes() {
        Io.Ends pipe = Io.pipe();
        Chan<GoString> written = makeChan(GO_STRING);
        go(() -> {
            for (String text : List.of("hello", "", "cut short")) {
                Transfer result = pipe.writer().write(fromString(text));
                written.send(Fmt.sprint(result.n(), result.err()));
            }
        });
        ByteSlice p = make(BYTE, 3);
        for (int reads : new int[] {2, 1}) {
            for (int i = 0; i < reads; i++) {
                Transfer result = pipe.reader().read(p);
                say(result.n(), result.err(), p);
            }
            say(written.receive());
        }
        sayResults(pipe.reader().read(p));
        say(pipe.reader().closeWithError(Errors.newError("enough")));
        say(written.receive());

        for (int order = 0; order < 16; order++) {
            Io.Ends ends = Io.pipe();
            for (int way : new int[] {order / 4, order % 4}) {
                GoError err = switch (way) {
                    case 0 -> ends.reader().close();
                    case 1 -> ends.writer().close();
                    case 2 -> ends.reader().closeWithError(Errors.newError("reader"));
                    default -> ends.writer().closeWithError(Errors.newError("writer"));
                };
                say(err);
                sayResults(ends.reader().read(p));
                sayResults(ends.writer().write(p));
            }
        }

        Os.Ends ends = Os.pipe();
        File source = Objects.requireNonNull(ends.r());
        File sink = Objects.requireNonNull(ends.w());
        say(source.name(), sink.name(), ends.err());
        sayResults(sink.writeString("é"));
        say(sink.close());
        Bytes.Buffer all = new Bytes.Buffer();
        LongResult copied = source.writeTo(all);
        say(copied.value(), copied.err());
        say(all.string(), source.close());
    }

    @Test
    void printing() {
        Bytes.Buffer first = new Bytes.Buffer();
        sayResults(Fmt.fprint(first, 1, 2, "é"));
        sayResults(Fmt.fprintf(first, "%03d", 7));
        sayResults(Fmt.fprintln(first, "a", 1));
        Writer w = Bufio.newWriter(first);
        sayResults(Fmt.fprintf(w, "%q", "é"));
        sayResults(Fmt.fprintln(w, 2.5, true));
        sayResults(w.writeString("é"));
        sayResults(Bufio.newReadWriter(null, w).writeString("語"));
        sayResults(Strings.newReplacer("a", "é", "bb", "").writeString(w, "abbba"));
        say(w.available(), w.flush());
        Bytes.Buffer second = new Bytes.Buffer();
        LongResult moved = first.writeTo(second);
        say(moved.value(), moved.err());
        say(first.len(), second.string());
        Io.ReaderAt text = Strings.newReader("abcdef");
        SectionReader.Outer outer = Io.newSectionReader(text, 2, 3).outer();
        say(outer.r() == text, outer.off(), outer.n());
    }

    @Test
    void scanning() {
        InputStream original = System.in;
        System.setIn(new ByteArrayInputStream("1\n2 3 4\nx=5\n".getBytes(UTF_8)));
        try {
            Ptr<Long> a = ptr(0L);
            Ptr<Long> b = ptr(0L);
            Consumer<Transfer> report = result -> say(result.n(), result.err(), a.get(), b.get());
            report.accept(Fmt.scan(a, b));
            report.accept(Fmt.scanln(a, b));
            report.accept(Fmt.scanf("x=%d\n", a));
            report.accept(Fmt.scan(a));
        } finally {
            System.setIn(original);
        }
    }

    @Test
    void logging() {
        Bytes.Buffer lines = new Bytes.Buffer();
        say(
                Log.flags(),
                Log.prefix(),
                Log.writer() == Os.STDERR,
                Log.goDefault().writer() == Os.STDERR);
        Log.setOutput(lines);
        Log.setPrefix("p ");
        try {
            for (int clock = 0; clock < 8; clock++) {
                for (int other : new int[] {0, Log.LMSGPREFIX}) {
                    Log.setFlags(clock | other);
                    say(
                            Log.output(1, "m"),
                            Log.flags(),
                            Log.prefix(),
                            lines.string().toString().replaceAll("\\d", "0"));
                    lines.reset();
                }
            }
        } finally {
            Log.setOutput(Os.STDERR);
            Log.setPrefix("");
            Log.setFlags(Log.LSTD_FLAGS);
        }

        Time.LOCAL = Time.fixedZone("HERE", 19800);
        for (int zone : new int[] {0, Log.LUTC}) {
            Log.newLogger(lines, "", Log.LSTD_FLAGS | Log.LMICROSECONDS | zone).print();
            Time shown = must(Time.parse("2006/01/02 15:04:05 \n", lines.string()));
            say(new Duration(Duration.round(Time.until(shown), 30 * Time.MINUTE)));
            lines.reset();
        }
    }

    @Test
    void environment() {
        say(Os.getpid() > 0, Os.args().len() > 0);
        GoSlice<GoString> original = Os.environ();
        Os.clearenv();
        try {
            say(Os.userHomeDir().value(), Os.userHomeDir().err());
            for (String key : List.of("HOME", "A", "TMPDIR", "A", "B")) {
                assertNull(Os.setenv(key, "/" + key));
                say(Os.environ(), cap(Os.environ()));
            }
            assertNull(Os.unsetenv("A"));
            say(Os.environ(), cap(Os.environ()));
            assertNull(Os.setenv("A", "again"));
            say(Os.environ(), cap(Os.environ()), Os.tempDir(), Os.expandEnv("$A ${B}x $C."));
            say(Os.userHomeDir().value(), Os.userHomeDir().err());
        } finally {
            Os.clearenv();
            for (GoString variable : original) {
                Strings.Cut parts = Strings.cut(variable, "=");
                Os.setenv(parts.before(), parts.after());
            }
        }

        String[] pieces = {"", "$", "{", "}", "a_", "1", "*", "é"};
        for (int start = 0; start < 64; start++) {
            Strings.Builder all = new Strings.Builder();
            for (int end = 0; end < 64; end++) {
                String text = "$" + pieces[start / 8] + pieces[start % 8] + pieces[end / 8] + pieces[end % 8];
                all.writeString(
                        Os.expand(text, name -> string("<").concat(name, ">")).concat(" "));
            }
            say(all.string());
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void files(@TempDir Path scratch) {
        GoString home = Os.getwd().value();
        assertNull(Os.chdir(scratch.toString()));
        try {
            temporaryNames();
            links();
            listings();
            File e = must(Os.open("e"));
            say(e.chdir(), must(Os.lstat("link")).name(), e.close(), e.chdir(), e.chmod(0700));
        } finally {
            Os.chdir(home);
        }
    }

    private void temporaryNames() {
        assertNull(Os.mkdir("d", 0700));
        for (String dir : List.of("d", "d/", ".", "none")) {
            for (String pattern : List.of("", "a", "a*b*c", "a/b")) {
                Result<GoString> made = Os.mkdirTemp(dir, pattern);
                say(withoutNumbers(Fmt.sprintln(made.value(), made.err())));
                Result<@Nullable File> created = Os.createTemp(dir, pattern);
                File file = created.value();
                if (file == null) {
                    say(withoutNumbers(Fmt.sprint(created.err())));
                    continue;
                }
                say(withoutNumbers(file.name()), modeOf(file), file.chmod(0400), modeOf(file));
                say(file.close());
            }
        }
    }

    private void links() {
        assertNull(Os.mkdir("e", 0700));
        say(Os.symlink("../d", "e/link"));
        GoError err = Os.symlink("x", "e/link");
        say(
                String.valueOf(err),
                Errors.unwrap(err),
                Os.isExist(err),
                Os.isPermission(err),
                Os.isPermission(Os.ERR_PERMISSION),
                Os.isExist(null));
        say(String.valueOf(Os.mkdir("e", 0700)));
        FileInfo d = must(Os.stat("d"));
        FileInfo link = must(Os.lstat("e/link"));
        say(
                Os.sameFile(d, must(Os.stat("e/link"))),
                Os.sameFile(d, link),
                FileMode.isDir(d.mode()),
                FileMode.isDir(link.mode()),
                new FileMode(FileMode.type(link.mode())).string());
    }

    private void listings() {
        for (int n : new int[] {-1, 0, 1, 5}) {
            File a = must(Os.open("e"));
            File b = must(Os.open("e"));
            File c = must(Os.open("e"));
            for (int i = 0; i < 2; i++) {
                var entries = a.readDir(n);
                say(entries.value(), cap(entries.value()), entries.value().isNil(), entries.err());
                var infos = b.readdir(n);
                say(len(infos.value()), cap(infos.value()), infos.value().isNil(), infos.err());
                var names = c.readdirnames(n);
                say(names.value(), cap(names.value()), names.value().isNil(), names.err());
            }
            say(a.close(), b.close(), c.close());
        }
    }

    private static FileMode modeOf(File file) {
        return new FileMode(must(file.stat()).mode());
    }

    private static String withoutNumbers(GoString text) {
        return text.toString().replaceAll("\\d+", "N");
    }
}
