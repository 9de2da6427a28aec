package dev.goslice.replay;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.*;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/values/arrays.go. */
class ArraysTest {
    private static final int LENGTH = 4;

    private static final class Point {
        long x;
        final long y;

        Point(long y) {
            this.y = y;
        }
    }

    @Test
    void arraysBehaveAsInGo() throws IOException {
        new Variables<>(INT, v -> (long) v).replay("int");
        new Variables<>(BYTE, v -> (byte) v).replay("uint8");
        new Variables<>(INT32, v -> v).replay("int32");
        new Variables<>(UINT32, Integer::toUnsignedLong).replay("uint32");
        new Variables<>(FLOAT64, v -> (double) v).replay("float64");
        new Variables<>(STRING, Integer::toString).replay("string");
        new Variables<>(struct(Point.class), Point::new).replay("point");
        new Variables<GoArray<Long, LongSlice>>(arrayType(INT, 2), v -> arrayOf(ints(0, v))).replay("row");
    }

    @Test
    void unboxedArraysDoToo() throws IOException {
        new Variables<>(INT, v -> (long) v, s -> LongArray.of(s, LENGTH)).replay("int");
        new Variables<>(BYTE, v -> (byte) v, s -> ByteArray.of(s, LENGTH)).replay("uint8");
        new Variables<>(INT32, v -> v, s -> IntArray.of(s, LENGTH)).replay("int32");
        new Variables<>(UINT32, Integer::toUnsignedLong, s -> Uint32Array.of(s, LENGTH)).replay("uint32");
        new Variables<>(FLOAT64, v -> (double) v, s -> DoubleArray.of(s, LENGTH)).replay("float64");
    }

    private static final class Variables<T> {
        private final IntFunction<T> value;
        private final Function<GoSlice<T>, FixedArray<T, ?>> convert;
        private FixedArray<T, ?> a;
        private FixedArray<T, ?> b;
        private GoSlice<T> s;
        private T p;

        Variables(GoType<T> type, IntFunction<T> value) {
            this(type, value, s -> arrayOf(s, LENGTH));
            a = array(type, LENGTH);
        }

        Variables(GoType<T> type, IntFunction<T> value, Function<GoSlice<T>, FixedArray<T, ?>> convert) {
            this.value = value;
            this.convert = convert;
            a = convert.apply(make(type, LENGTH));
            b = a.copy();
            s = nil(type);
            p = type.zero();
        }

        void replay(String name) throws IOException {
            List<List<String>> rows = Recording.rows("values/arrays.tsv").stream()
                    .filter(row -> row.get(0).equals(name))
                    .toList();
            assertEquals(250, rows.size());
            for (List<String> row : rows) {
                int[] n = Arrays.stream(row.get(2).split(" "))
                        .mapToInt(Integer::parseInt)
                        .toArray();
                String result = Recording.outcome(() -> read(row.get(1), n[0], n[1], n[2], n[3]));
                String state = Fmt.sprint(a, b, s, cap(s)).toString();
                assertEquals(row.subList(3, 5), List.of(result, state), row::toString);
            }
        }

        private Object read(String operation, int i, int j, int k, int v) {
            GoSlice<Object> seen = nil(ANY);
            switch (operation) {
                case "get" -> {
                    return p instanceof Number && !(p instanceof Double) && v % 2 == 0 ? (Object) at(i) : a.get(i);
                }
                case "equal" -> {
                    return equal(a, b);
                }
                case "range" -> {
                    for (T x : a) {
                        set(LENGTH - 1, v);
                        seen = seen.append(x);
                    }
                }
                case "rangeIndex" -> {
                    for (Indexed<T> each : a.range()) {
                        set(LENGTH - 1 - each.index(), v);
                        seen = seen.append(each.index()).append(each.value());
                    }
                }
                default -> {
                    change(operation, i, j, k, v);
                    return "";
                }
            }
            return seen;
        }

        private void change(String operation, int i, int j, int k, int v) {
            switch (operation) {
                case "swap" -> {
                    FixedArray<T, ?> first = a;
                    a = b;
                    b = first;
                }
                case "set" -> set(i, v);
                case "ref" -> p = a.ref(i);
                case "writeRef" -> {
                    if (p instanceof Point || p instanceof GoArray<?, ?>) {
                        assign(p, value.apply(v));
                    }
                }
                case "copy" -> b = a.copy();
                case "assign" -> assign(b, a);
                case "whole" -> s = a.slice();
                case "slice" -> s = a.slice(i, j);
                case "slice3" -> s = a.slice(i, j, k);
                case "from" -> s = a.from(j);
                case "to" -> s = a.to(j);
                case "append" -> s = s.append(value.apply(v));
                case "setInSlice" -> s.set(i, value.apply(v));
                case "convert" -> b = convert.apply(s);
                default -> throw new IllegalArgumentException(operation);
            }
        }

        private long at(int index) {
            if (a instanceof GoArray<T, ?> general) {
                return general.at(index);
            }
            if (a instanceof ByteArray bytes) {
                return bytes.at(index);
            }
            return a instanceof Uint32Array words ? words.at(index) : ((Number) a.get(index)).longValue();
        }

        /** Takes either overload, where both apply. */
        private void set(long index, int v) {
            if (p instanceof Number && v % 2 == 0 && a instanceof GoArray<T, ?> general) {
                general.set(index, v);
            } else if (v % 2 == 0 && a instanceof ByteArray bytes) {
                bytes.set(index, v);
            } else if (v % 2 == 0 && a instanceof Uint32Array words) {
                words.set(index, v);
            } else {
                a.set(index, value.apply(v));
            }
        }
    }
}
