package dev.goslice.replay;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.*;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** The twin of oracle/values/arrays.go. */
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

    private static final class Variables<T> {
        private final IntFunction<T> value;
        private GoArray<T, GoSlice<T>> a;
        private GoArray<T, GoSlice<T>> b;
        private GoSlice<T> s;
        private T p;

        Variables(GoType<T> type, IntFunction<T> value) {
            this.value = value;
            a = array(type, LENGTH);
            b = array(type, LENGTH);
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
                    return p instanceof Number && !(p instanceof Double) && v % 2 == 0 ? (Object) a.at(i) : a.get(i);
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
                    GoArray<T, GoSlice<T>> first = a;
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
                case "convert" -> b = arrayOf(s, LENGTH);
                default -> throw new IllegalArgumentException(operation);
            }
        }

        /** Takes either overload, where both apply. */
        private void set(long index, int v) {
            if (p instanceof Number && v % 2 == 0) {
                a.set(index, v);
            } else {
                a.set(index, value.apply(v));
            }
        }
    }
}
