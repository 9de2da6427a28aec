package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.Go;
import dev.goslice.checker.finding.Finding;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The checker sizes a struct from its source, and the runtime from its class. They must agree. */
class StructSizesTest {
    private static final String DECLARATIONS = """
            static final int WIDTH = 5;
            static class Empty {}
            static class Small { short a; byte b; }
            static class Child extends Small { byte c; }
            static class Hollow { byte a; Empty b; }
            static class Filled extends Hollow { byte c; }
            record Fixed(int a, boolean b) {}
            abstract static class Shape { long a, b; }
            enum Mood { CALM }
            static class Level { static final SpecializedType<Byte, ByteSlice> TYPE = named(UINT8, "main.level"); }
            @GoName("main.cache") static class Cache { byte a; transient long b; }
            """;

    private static final List<String> FIELDS =
            """
            boolean f;  byte f;  char f;  int f;  float f;  long f;  Integer f;  String f;  GoString f;  Object f;  T f
            @Int8 int f;  @Uint8 int f;  @Int16 int f;  @Uint16 int f;  @Uint32 long f;  @Unsigned int f
            @As(Level.class) int f;  @As(Level.class) ByteSlice f;  @Pointer GoSlice<Small> f;  GoMap<Long, Long> f
            Empty f;  Small f;  Child f;  Filled f;  Fixed f;  Shape f;  Mood f;  Cache f;  @Pointer Small f;  Ptr<Long> f
            Runnable f;  GoError f;  dev.goslice.io.Io.Reader f;  StringBuilder f;  Chan<Long> f;  Transfer f
            Bytes.Buffer f;  Strings.Builder f;  dev.goslice.sync.Mutex f;  dev.goslice.time.Time f
            ByteArray f = ByteArray.zero(3);  Uint32Array f = Uint32Array.zero(WIDTH);  @Length(2) DoubleArray f
            @Pointer ByteArray f;  GoArray<Long, Uint32Slice> f = array(UINT32, 3);  LongArray f = LongArray.zero(0)
            @Length(3) GoArray<Small, StructSlice<Small>> f;  GoArray<String, GoSlice<String>> f = array(STRING, 2)
            """.lines().flatMap(line -> List.of(line.split(";  ")).stream()).toList();

    @Test
    void bothGiveEachKindOfFieldTheSameRoom(@TempDir Path folder) throws Exception {
        StringBuilder members = new StringBuilder(DECLARATIONS);
        for (int i = 0; i < FIELDS.size(); i++) {
            // The first field makes the struct large enough to report, and shows the other's alignment.
            members.append("""
                    static class S%1$d<T> { ByteArray bulk = ByteArray.zero(81); %2$s; }
                    static void loop%1$d(StructSlice<S%1$d<Object>> all) { for (var s : all) { println(s.bulk); } }
                    """.formatted(i, FIELDS.get(i)));
        }
        JavaFileObject source = Javac.classWith("Sizes", members.toString());
        Javac.Run run =
                Javac.check(List.of(source), Options.parse(Map.of("LargeRangeCopy", "warning")), Map.of(), null);
        assertEquals(List.of(), run.errors());
        List<String> reported = new ArrayList<>();
        for (Finding finding : run.result().findings()) {
            if (finding.rule().equals("LargeRangeCopy")) {
                reported.add(
                        FIELDS.get(reported.size()) + ": " + finding.message().split(" ")[3]);
            }
        }

        Path file = Files.writeString(folder.resolve("Sizes.java"), Javac.text(source));
        String[] arguments = {"-d", folder.toString(), "-cp", Javac.RUNTIME.toString(), file.toString()};
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
        List<String> measured = new ArrayList<>();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            for (int i = 0; i < FIELDS.size(); i++) {
                measured.add(FIELDS.get(i) + ": " + Go.sizeOf(Go.struct(loader.loadClass("Sizes$S" + i))));
            }
        }
        assertEquals(measured, reported);
    }
}
