package dev.goslice.api;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What Go's compiler would refuse, or the JVM cannot hold, gets an error that names the cause. */
class RefusalsTest {
    static final class Empty {}

    static void assertRefused(Class<? extends Throwable> kind, String words, Executable attempt) {
        String message = assertThrows(kind, attempt).getMessage();
        assertTrue(message.contains(words), message);
    }

    @Test
    void sizesThatOnlyGoAllows() {
        String limit = "a JVM array holds at most";
        assertRefused(IllegalArgumentException.class, limit, () -> make(BYTE, 1L << 32));
        assertRefused(IllegalArgumentException.class, limit, () -> make(INT, 0, Integer.MAX_VALUE));
        assertRefused(IllegalArgumentException.class, limit, () -> make(struct(Empty.class), 1L << 62));
        assertRefused(IllegalArgumentException.class, limit, () -> Slices.grow(ints(1), 1L << 32));
        assertRefused(IllegalArgumentException.class, limit, () -> Slices.repeat(bytes(1, 2), 1L << 31));
        assertRefused(IllegalArgumentException.class, limit, () -> array(BYTE, 1L << 32));
    }

    @Test
    void sizesThatGoRefusesToo() {
        assertRefused(GoPanic.class, "growslice: len out of range", () -> Slices.grow(ints(1), Long.MAX_VALUE));
        assertRefused(GoPanic.class, "growslice: len out of range", () -> Slices.grow(ints(1), 1L << 60));
        assertRefused(GoPanic.class, "overflows", () -> Slices.repeat(ints(1, 2), Long.MAX_VALUE));
    }

    @Test
    void longIndicesDoNotWrapAround() {
        LongSlice s = ints(1, 2, 3);
        String message = "runtime error: index out of range [4294967296] with length 3";
        assertRefused(GoPanic.class, message, () -> s.at(1L << 32));
        assertRefused(GoPanic.class, message, () -> s.get(1L << 32));
        assertRefused(GoPanic.class, message, () -> s.set(1L << 32, 1));
        assertRefused(GoPanic.class, "[:4294967297] with capacity 3", () -> s.to((1L << 32) + 1));
    }

    @Test
    void unboxedAccessStopsAtTheLength() {
        LongSlice s = ints(1, 2, 3).slice(1, 2);
        assertRefused(GoPanic.class, "index out of range [1] with length 1", () -> s.at(1));
        assertRefused(GoPanic.class, "index out of range [-1]", () -> s.at(-1));
        assertRefused(GoPanic.class, "index out of range [1] with length 1", () -> s.set(1, 0));
    }

    @Test
    void nullIsNeitherNilNorZero() {
        LongSlice missing = null;
        assertRefused(NullPointerException.class, "nil(type)", () -> append(missing, 1));
        assertRefused(NullPointerException.class, "nil(type)", () -> len(missing));
        assertRefused(NullPointerException.class, "nil(type)", () -> appendAll(ints(), missing));
        assertRefused(NullPointerException.class, "nil(type)", () -> copy(ints(), missing));
        assertRefused(NullPointerException.class, "nilMap(", () -> len((GoMap<Long, Long>) null));
        assertRefused(NullPointerException.class, "type string", () -> append(strings(), (String) null));
        assertRefused(
                NullPointerException.class,
                "type []int",
                () -> make(sliceType(INT), 1).set(0, null));
        assertRefused(
                NullPointerException.class,
                "type Empty",
                () -> nil(struct(Empty.class)).append((Empty) null));
        assertRefused(NullPointerException.class, "got null", () -> ints().append((Long) null));
        assertRefused(
                NullPointerException.class,
                "type string",
                () -> makeMap(STRING, INT).set((String) null, 1));
        assertRefused(
                NullPointerException.class,
                "type string",
                () -> makeMap(INT, STRING).set(1, (String) null));
        assertNull(append(nil(pointerTo(Empty.class)), (Empty) null).get(0));
    }

    @Test
    void typesThatOnlyJavaConfuses() {
        assertRefused(IllegalArgumentException.class, "cannot use []int8 as []byte", () -> string(make(INT8, 1)));
        assertRefused(
                IllegalArgumentException.class, "cannot use []uint32 as []int", () -> copy(ints(1), make(UINT32, 1)));
        assertRefused(IllegalArgumentException.class, "cannot use 1.5", () -> sliceOf(INT, 1, 1.5));
        assertRefused(IllegalArgumentException.class, "not an ordered type", () -> Slices.sort(bools(true)));
        assertRefused(
                IllegalArgumentException.class,
                "cannot be compared",
                () -> Slices.contains(nil(sliceType(INT)), ints()));
        assertRefused(IllegalArgumentException.class, "invalid map key type []int", () -> makeMap(sliceType(INT), INT));
    }

    @Test
    void aPanicCarriesItsValue() {
        GoPanic panic = assertThrows(GoPanic.class, () -> panic(42L));
        assertEquals("42", panic.getMessage());
        assertEquals(42L, panic.value());
    }
}
