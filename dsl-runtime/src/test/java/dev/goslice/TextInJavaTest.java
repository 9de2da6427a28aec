package dev.goslice;

import static dev.goslice.Go.bytes;
import static dev.goslice.Go.fromString;
import static dev.goslice.Go.ints;
import static dev.goslice.Go.pointerTo;
import static dev.goslice.Go.sliceOf;
import static dev.goslice.Go.string;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Where text meets Java, which no recording from Go can cover. */
class TextInJavaTest {
    private record Plain(long x) {}

    private record Celsius(double degrees) {
        @Override
        public String toString() {
            return degrees + "°C";
        }
    }

    private static final class Ring {
        @Nullable
        Object next;
    }

    @Test
    void printingWritesRawBytesInOrderWithSystemOut() {
        PrintStream original = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured, false, US_ASCII));
        try {
            System.out.print("1 ");
            Fmt.print(string(bytes(0xFF)), "é");
            System.out.print(" 2 ");
            Fmt.printf("%d ", 3);
            Fmt.println((Object[]) null);
        } finally {
            System.setOut(original);
        }
        assertEquals("1 \u00ff\u00c3\u00a9 2 3 <nil>\n", captured.toString(ISO_8859_1));
    }

    @Test
    void aDeclaredToStringIsTheStringMethod() {
        assertEquals(
                "{1} 2.5°C {2.5} MONDAY 0 [1, 2] 10 97",
                Fmt.sprintf(
                                "%v %v %.1[2]f %v %[3]d %v %v %v",
                                new Plain(1), new Celsius(2.5), DayOfWeek.MONDAY, List.of(1, 2), BigInteger.TEN, 'a')
                        .toString());
    }

    @Test
    void pointersBelowTheTopPrintAsAddresses() {
        Ring ring = new Ring();
        ring.next = ring;
        String printed =
                Fmt.sprint(sliceOf(pointerTo(Plain.class), new Plain(1)), ring).toString();
        assertTrue(printed.matches("\\[0x\\p{XDigit}+] \\{\\{0x\\p{XDigit}+}}"), printed);

        LongSlice numbers = ints(1, 2);
        assertEquals(8, address(numbers.from(1)) - address(numbers));
    }

    private static long address(GoSlice<?> slice) {
        return Strconv.parseInt(Fmt.sprintf("%p", slice), 0, 64).value();
    }

    @Test
    void errorsAreFoundThroughEveryWrapping() {
        GoError cause = Strconv.atoi("99999999999999999999").err();
        GoError both = Fmt.errorf("%w, then %w", Errors.EOF, Fmt.errorf("port: %w", cause));

        assertTrue(Errors.is(both, Errors.EOF) && Errors.is(both, Strconv.ERR_RANGE));
        assertFalse(Errors.is(both, Errors.newError("EOF")) || Errors.is(Fmt.errorf("%v", Errors.EOF), Errors.EOF));
        assertSame(cause, Errors.as(both, Strconv.NumError.class));
        assertSame(Strconv.ERR_RANGE, Errors.unwrap(cause));
        assertNull(Errors.unwrap(both));
    }

    @Test
    void aBufferReadsAndWritesStreams() {
        byte[] data = "0123456789".repeat(200).getBytes(US_ASCII);
        Bytes.Buffer buffer = Bytes.newBufferString(">");
        assertEquals(new Transfer(data.length, null), buffer.readFrom(new ByteArrayInputStream(data)));
        assertEquals('>', buffer.readByte().value());

        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertEquals(new Transfer(data.length, null), buffer.writeTo(out));
        assertArrayEquals(data, out.toByteArray());
        assertEquals(0, buffer.len());
    }

    @Test
    void aFailedWriteReturnsAnErrorAndKeepsTheBytes() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        Bytes.Buffer buffer = Bytes.newBufferString("kept");
        assertEquals("Stream closed", String.valueOf(buffer.writeTo(closed).err()));
        assertEquals("Stream closed", String.valueOf(Fmt.fprint(closed, 1).err()));
        assertEquals("kept", buffer.toString());
    }

    @Test
    void stringsNeverChange() {
        byte[] array = {'a'};
        GoString copied = GoString.copyOf(array);
        array[0] = 'x';
        copied.toByteArray()[0] = 'x';
        ByteSlice slice = fromString(copied);
        GoString converted = string(slice);
        slice.set(0, 'x');
        Strings.Builder builder = new Strings.Builder();
        builder.writeString(converted);
        GoString built = builder.string();
        builder.reset();
        builder.writeByte('x');
        assertEquals("aaa", copied.concat(converted, built).toString());
    }

    @Test
    void javaStringsThatCollideKeepTheirOwnBytes() {
        assertEquals("Aa".hashCode(), "BB".hashCode());
        assertEquals("AaBBAa", string("Aa").concat("BB", "Aa").toString());
    }

    @Test
    void aResultTooLargeForTheJvmIsRefusedClearly() {
        String message = assertThrows(IllegalArgumentException.class, () -> Strings.repeat("ab", 1L << 31))
                .getMessage();
        assertTrue(message.contains("4294967296"), message);
        assertThrows(IllegalArgumentException.class, () -> new Strings.Builder().grow(Long.MAX_VALUE));
        assertThrows(IllegalArgumentException.class, () -> new Bytes.Buffer().grow(1L << 32));
    }

    /** Long enough for the search to go by blocks, which the recorded texts are not. */
    @Test
    void aByteIsFoundAndCountedAnywhereInLongText() {
        ByteSlice text = fromString(Strings.repeat("\u0001\u0080a", 2200)).from(3);
        assertEquals(-1, Bytes.indexByte(text, 0));
        for (int at = text.len() - 1; at >= 0; at--) {
            int original = text.at(at);
            text.set(at, 0);
            assertEquals(at, Bytes.indexByte(text, 0));
            assertEquals(-1, Bytes.indexByte(text.to(at), 0));
            assertEquals(1, Bytes.count(text, bytes(0)));
            text.set(at, original);
        }
        assertEquals(2200, Bytes.count(text, bytes('a')));
        assertEquals(9000, Strings.count(Strings.repeat("a", 9000), "a"));
    }

    /** Comparing at every position would take hours. */
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void searchingRepetitiveTextStaysLinear() {
        GoString run = Strings.repeat("a", 2_000_000);
        GoString needle = run.concat("b", run);
        GoString text = run.concat(run, needle, run, run);
        assertEquals(4_000_000, Strings.index(text, needle));
        assertEquals(4_000_000, Strings.lastIndex(text, needle));
    }
}
