package dev.goslice.replay;

import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The twins of the types in testing/oracle/slices/driver/elements.go. */
final class ElementTypes {
    private ElementTypes() {}

    record Element<T>(GoType<T> type, IntFunction<T> make, ToIntFunction<T> show) {}

    static final class Empty {}

    static final class Rgb {
        byte r;
        byte g;
        byte b;

        Rgb(int r, int g, int b) {
            this.r = (byte) r;
            this.g = (byte) g;
            this.b = (byte) b;
        }
    }

    static class Tagged {
        byte a;
    }

    static final class Padded extends Tagged {
        private final long b;
        short c;

        Padded(long b) {
            this.b = b;
        }
    }

    static final class Mixed {
        boolean ok;
        String name = "";

        @WordSized
        long count;

        @Nullable
        LongSlice items;

        @Nullable
        Mixed next;

        @Pointer
        @Nullable
        Rgb color;

        @Nullable
        Object anything;

        @Nullable
        GoMap<String, Long> index;

        @Nullable
        Runnable action;

        @Unsigned
        int flags;
    }

    static final class Nested {
        Rgb color = new Rgb(0, 0, 0);
        final GoArray<Short, ShortSlice> cells = array(INT16, 2);
        float scale;
    }

    record Trailing(int n, Empty last) {}

    record Pair(String name, int n) {}

    record Wrapper(Rgb inner, @Length(1) GoArray<Double, DoubleSlice> cells) {}

    static Element<?> named(String name) {
        return switch (name) {
            case "bool" -> new Element<>(BOOL, v -> (v & 1) == 1, x -> x ? 1 : 0);
            case "uint8" -> new Element<>(BYTE, v -> (byte) v, x -> x & 0xFF);
            case "int8" -> new Element<>(INT8, v -> (byte) v, x -> x);
            case "int16" -> new Element<>(INT16, v -> (short) v, x -> x);
            case "uint16" -> new Element<>(UINT16, v -> v & 0xFFFF, x -> x);
            case "int32" -> new Element<>(INT32, v -> v, x -> x);
            case "uint32" -> new Element<>(UINT32, Integer::toUnsignedLong, Long::intValue);
            case "int" -> new Element<>(INT, v -> (long) v, Long::intValue);
            case "uint" -> new Element<>(UINT, v -> (long) v, Long::intValue);
            case "int64" -> new Element<>(INT64, v -> (long) v, Long::intValue);
            case "uint64" -> new Element<>(UINT64, v -> (long) v, Long::intValue);
            case "float32" -> new Element<>(FLOAT32, v -> (float) floating(v), x -> unfloat(x));
            case "float64" -> new Element<>(FLOAT64, ElementTypes::floating, ElementTypes::unfloat);
            case "string" -> new Element<>(STRING, ElementTypes::text, ElementTypes::untext);
            case "goString" -> new Element<>(GO_STRING, v -> string(text(v)), x -> untext(x.toString()));
            case "any" -> new Element<>(ANY, ElementTypes::boxed, ElementTypes::unboxed);
            case "pointer" -> new Element<>(pointerTo(Padded.class), Padded::new, x -> x == null ? 0 : (int) x.b);
            case "slice" -> new Element<LongSlice>(sliceType(INT), v -> make(INT, v & 7), Go::len);
            case "map" -> new Element<>(mapType(INT, INT), ElementTypes::map, x -> (int) x.at(0));
            case "func" ->
                new Element<IntSupplier>(funcType(IntSupplier.class), v -> () -> v, x -> x == null ? 0 : x.getAsInt());
            case "empty" -> new Element<>(struct(Empty.class), v -> new Empty(), x -> 0);
            case "rgb" -> new Element<>(struct(Rgb.class), v -> new Rgb(0, v, 0), x -> x.g & 0xFF);
            case "padded" -> new Element<>(struct(Padded.class), Padded::new, x -> (int) x.b);
            case "mixed" ->
                new Element<>(struct(Mixed.class), ElementTypes::mixed, x -> (int) x.count + untext(x.name));
            case "nested" ->
                new Element<>(struct(Nested.class), ElementTypes::nested, x -> (x.color.r & 0xFF) + x.cells.get(1));
            case "trailing" -> new Element<>(struct(Trailing.class), v -> new Trailing(v, new Empty()), Trailing::n);
            case "pair" -> new Element<>(struct(Pair.class), v -> new Pair(text(v), v), Pair::n);
            case "wrapper" ->
                new Element<>(
                        struct(Wrapper.class),
                        v -> new Wrapper(new Rgb(0, 0, v), array(FLOAT64, 1)),
                        x -> x.inner.b & 0xFF);
            case "shorts" ->
                new Element<>(arrayType(INT16, 5), v -> arrayOf(sliceOf(INT16, 0, 0, 0, 0, v)), x -> x.get(4));
            case "wide" ->
                new Element<>(
                        arrayType(STRING, 37), v -> arrayOf(make(STRING, 36).append(text(v))), x -> untext(x.get(36)));
            case "none" ->
                new Element<>(arrayType(pointerTo(Rgb.class), 0), v -> array(pointerTo(Rgb.class), 0), x -> 0);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static double floating(int v) {
        return v == 13 ? Double.NaN : v == 14 ? -0.0 : v;
    }

    private static int unfloat(double x) {
        return Double.isNaN(x) ? 13 : Double.compare(x, -0.0) == 0 ? 14 : (int) x;
    }

    private static String text(int v) {
        return v == 0 ? "" : Character.toString(0x10000 + v);
    }

    private static int untext(String x) {
        return x.isEmpty() ? 0 : x.codePointAt(0) - 0x10000;
    }

    private static @Nullable Object boxed(int v) {
        return v == 0 ? null : v < 0 ? text(v) : v > 9 ? (Object) floating(v) : (Object) (long) v;
    }

    private static int unboxed(@Nullable Object x) {
        return x == null ? 0 : x instanceof String text ? untext(text) : unfloat(((Number) x).doubleValue());
    }

    private static GoMap<Long, Long> map(int v) {
        var map = makeMap(INT, INT);
        map.set(0, v);
        return map;
    }

    private static Mixed mixed(int v) {
        Mixed mixed = new Mixed();
        mixed.count = v;
        mixed.name = text(v);
        return mixed;
    }

    private static Nested nested(int v) {
        Nested nested = new Nested();
        nested.color.r = (byte) v;
        nested.cells.set(1, v);
        return nested;
    }
}
