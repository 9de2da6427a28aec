package dev.goslice;

import static dev.goslice.Go.ANY;
import static dev.goslice.Go.BOOL;
import static dev.goslice.Go.BYTE;
import static dev.goslice.Go.FLOAT64;
import static dev.goslice.Go.GO_STRING;
import static dev.goslice.Go.INT;
import static dev.goslice.Go.INT8;
import static dev.goslice.Go.STRING;
import static dev.goslice.Go.UINT16;
import static dev.goslice.Go.UINT64;
import static dev.goslice.Go.arrayOf;
import static dev.goslice.Go.arrayType;
import static dev.goslice.Go.bytes;
import static dev.goslice.Go.floats;
import static dev.goslice.Go.fromString;
import static dev.goslice.Go.ints;
import static dev.goslice.Go.make;
import static dev.goslice.Go.makeMap;
import static dev.goslice.Go.nil;
import static dev.goslice.Go.nilMap;
import static dev.goslice.Go.pointerTo;
import static dev.goslice.Go.ptr;
import static dev.goslice.Go.runes;
import static dev.goslice.Go.sliceOf;
import static dev.goslice.Go.sliceType;
import static dev.goslice.Go.struct;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Java twins of the operands in {@code testing/oracle/text/formats.go}. */
final class FmtOperands {
    private FmtOperands() {}

    record Point(@WordSized long x, @WordSized long y) {}

    record Label(GoString text) implements GoError {
        @Override
        public GoString error() {
            return GoString.of("<").concat(text, ">");
        }
    }

    @SuppressWarnings("checkstyle:MemberName") // Go calls methods only through a field with a capital letter
    static final class Shape {
        @Nullable
        GoString name;

        @Nullable
        Point origin;

        @Nullable
        LongSlice sides;

        double weight;
        boolean closed;
        byte flags;

        @Unsigned
        int mask;

        @Nullable
        Shape next;

        @Nullable
        Object extra;

        @Nullable
        Label Tag;
    }

    static @Nullable Object[] read(String text) {
        return Arrays.stream(text.split("\\|"))
                .filter(operand -> !operand.isEmpty())
                .map(operand -> operand.split(";"))
                .map(parts -> build(
                        parts[0],
                        Long.parseLong(parts[1]),
                        TextNotation.string(parts[2]),
                        TextNotation.number(parts[3])))
                .toArray();
    }

    private static @Nullable Object build(String kind, long n, GoString s, double f) {
        return switch (kind) {
            case "int" -> (Object) n;
            case "small" -> (Object) (int) (n % 30);
            case "string" -> s;
            case "float64" -> (Object) f;
            case "float32" -> (Object) (float) f;
            case "uint8" -> (Object) (byte) n;
            case "int16" -> (Object) (short) n;
            case "uint" -> Fmt.unsigned(n);
            case "bool" -> (Object) ((n & 1) == 1);
            case "nil" -> null;
            case "error" -> Errors.newError(s);
            case "label" -> new Label(s);
            case "bytes" -> fromString(s);
            case "nilBytes" -> nil(BYTE);
            case "nilInts" -> nil(INT);
            case "ints" -> ints(n, 7);
            case "int8s" -> nil(INT8).append(n);
            case "uint16s" -> nil(UINT16).append(n);
            case "uint64s" -> nil(UINT64).append(n);
            case "int32s" -> runes((int) n, 'a');
            case "floats" -> floats(f, 1);
            case "strings" -> sliceOf(GO_STRING, s, GoString.EMPTY);
            case "anys" -> sliceOf(ANY, n, s, null, f);
            case "grid" -> sliceOf(sliceType(INT), ints(n), nil(INT), ints());
            case "lines" -> sliceOf(sliceType(BYTE), fromString(s), nil(BYTE));
            case "array" -> arrayOf(ints(n, 0));
            case "byteArray" -> arrayOf(bytes((int) n, 'a'));
            case "arrayMap" ->
                map(
                        arrayType(INT, 2),
                        INT,
                        List.of(arrayOf(ints(1, n | 1)), arrayOf(ints(1, 0)), arrayOf(ints(-1, 5))),
                        List.of(1L, 2L, 3L));
            case "point" -> new Point(n, 2);
            case "points" -> sliceOf(struct(Point.class), new Point(n, 2), new Point(0, 0));
            case "labels" -> sliceOf(struct(Label.class), new Label(s));
            case "shape" -> shape(n, s, f);
            case "zeroShape" -> new Shape();
            case "pointPointer" -> ptr(new Point(n, 2));
            case "slicePointer" -> ptr(ints(n));
            case "nilPointers" -> make(pointerTo(Point.class), 1);
            case "nilMap" -> nilMap(STRING, INT);
            case "stringMap" ->
                map(GO_STRING, INT, List.of(s.concat("x"), GoString.of("b"), GoString.of("é")), List.of(n, 1L, 2L));
            case "intMap" ->
                map(
                        INT,
                        sliceType(GO_STRING),
                        List.of(n | 1, -4L, 10L),
                        List.of(sliceOf(GO_STRING, s), nil(GO_STRING), make(GO_STRING, 0)));
            case "uintMap" -> map(UINT64, BOOL, List.of(n | 1, 8L), List.of(true, false));
            case "floatMap" -> map(FLOAT64, INT, List.of(f, Math.PI), List.of(1L, 2L));
            case "pointMap" ->
                map(
                        struct(Point.class),
                        GO_STRING,
                        List.of(new Point(1, n | 1), new Point(1, 0), new Point(0, 9)),
                        List.of(s, GoString.EMPTY, GoString.of("z")));
            default -> throw new IllegalArgumentException(kind);
        };
    }

    private static Shape shape(long n, GoString s, double f) {
        Shape shape = new Shape();
        shape.name = s;
        shape.origin = new Point(1, n);
        shape.sides = ints(n);
        shape.weight = f;
        shape.closed = true;
        shape.flags = (byte) n;
        shape.mask = (int) n;
        shape.extra = s;
        shape.Tag = new Label(s);
        return shape;
    }

    private static <K, V> GoMap<K, V> map(GoType<K> keyType, GoType<V> valueType, List<K> keys, List<V> values) {
        GoMap<K, V> map = makeMap(keyType, valueType);
        for (int i = 0; i < keys.size(); i++) {
            map.set(keys.get(i), values.get(i));
        }
        return map;
    }
}
