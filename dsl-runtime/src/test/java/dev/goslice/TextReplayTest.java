package dev.goslice;

import static dev.goslice.Go.BYTE;
import static dev.goslice.Go.nil;
import static dev.goslice.Go.string;
import static dev.goslice.TextNotation.escape;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.cmp.Cmp;
import dev.goslice.encoding.binary.Binary;
import dev.goslice.math.GoMath;
import dev.goslice.math.bits.Bits;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Repeats the calls that {@code testing/oracle/text} recorded from Go, and expects the same results and aliasing. */
class TextReplayTest extends CallReplay {
    @ParameterizedTest
    @ValueSource(
            classes = {
                Strings.class,
                Bytes.class,
                Utf8.class,
                Strconv.class,
                Fmt.class,
                Operators.class,
                Bits.class,
                GoMath.class,
                Cmp.class,
                Binary.class
            })
    void functionsAgreeWithGo(Class<?> owner) throws IOException, ReflectiveOperationException {
        Set<String> unrecorded = new TreeSet<>();
        for (Method method : owner.getDeclaredMethods()) {
            if (!FixedSizeReplayTest.covers(method)
                    && Modifier.isPublic(method.getModifiers())
                    && !method.getName().matches("f?print.*|[fs]?scan.*|formatString|new.*|unsigned")) {
                unrecorded.add(method.getName().toLowerCase(Locale.ROOT));
            }
        }
        for (Call call : calls(owner.getSimpleName().toLowerCase(Locale.ROOT))) {
            compare(call, invoke(owner, null, call));
            unrecorded.remove(call.name().split(":")[0].toLowerCase(Locale.ROOT));
        }
        assertNoMismatches();
        assertEquals(Set.of(), unrecorded);
    }

    @Test
    void buildersAndBuffersAgreeWithGo() throws IOException, ReflectiveOperationException {
        Object writer = new Object();
        for (Call call : calls("writers")) {
            if (call.name().startsWith("new")) {
                writer = call.arguments().isEmpty()
                        ? new Strings.Builder()
                        : Bytes.newBuffer(TextNotation.bytes(call.arguments().get(0)));
                held = nil(BYTE);
                continue;
            }
            List<String> results = invoke(writer.getClass(), writer, call);
            for (String state : List.of("len", "cap", "string")) {
                results.add(TextNotation.show(writer.getClass().getMethod(state).invoke(writer), held));
            }
            results.add(escape(string(held)));
            compare(call, results);
        }
        assertNoMismatches();
    }

    @Test
    void everyCharacterAgreesWithGo() throws IOException, ReflectiveOperationException {
        for (Call call : calls("unicode")) {
            MethodHandle function = MethodHandles.lookup().unreflect(Unicode.class.getMethod(call.name(), int.class));
            IntUnaryOperator result;
            if (function.type().returnType() == int.class) {
                result = MethodHandleProxies.asInterfaceInstance(IntUnaryOperator.class, function);
            } else {
                IntPredicate test = MethodHandleProxies.asInterfaceInstance(IntPredicate.class, function);
                result = r -> test.test(r) ? 1 : 0;
            }
            long hash = 0;
            for (int r = -2; r <= Unicode.MAX_RUNE + 2; r++) {
                hash = hash * 31 + result.applyAsInt(r);
            }
            compare(call, List.of(Long.toString(hash)));
        }
        assertNoMismatches();
    }

    /** What Go writes with operators. */
    static final class Operators {
        private Operators() {}

        public static int at(GoString s, long i) {
            return s.at(i);
        }

        public static GoString slice(GoString s, long i, long j) {
            return s.slice(i, j);
        }

        public static GoString from(GoString s, long i) {
            return s.from(i);
        }

        public static GoString to(GoString s, long j) {
            return s.to(j);
        }

        public static GoString concat(GoString a, GoString b) {
            return a.concat(b);
        }

        public static boolean equals(GoString a, GoString b) {
            assertEquals(a.hashCode(), Strings.clone(a).hashCode());
            return a.equals(b);
        }

        public static boolean less(GoString a, GoString b) {
            return a.compareTo(b) < 0;
        }

        public static GoString fromRunes(IntSlice runes) {
            return string(runes);
        }

        public static GoString fromRune(int r) {
            return string(r);
        }

        public static GoString toRunes(GoString s) {
            assertEquals(string(Go.toRunes(s)), string(s.toString()));
            return Fmt.sprint(Go.toRunes(s));
        }

        public static String range(GoString s) {
            StringBuilder steps = new StringBuilder();
            for (GoString.Rune each : s.range()) {
                steps.append(each.index() + ":" + each.value() + " ");
            }
            return steps.toString();
        }
    }
}
