package dev.goslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.goslice.encoding.binary.Binary;
import dev.goslice.replay.Recording;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Repeats {@code testing/oracle/text/fixed.go}: bytes are decoded into values of many types, which are then encoded. */
class FixedSizeReplayTest {
    @GoName("main.point")
    public record Point(@Int16 int x, @Uint8 int y) {}

    @GoName("main.header")
    static final class Header {
        public ByteArray magic = ByteArray.zero(3);
        public boolean flag;

        @Int8
        public int small;

        @GoName("_")
        @Uint16
        int padding;

        @Uint32
        public long count;

        public long offset;
        public float scale;
        public Point at = new Point(0, 0);
        public GoArray<Point, StructSlice<Point>> path = Go.array(Go.struct(Point.class), 2);
    }

    @GoName("main.label")
    static final class Label {
        public GoString text = GoString.EMPTY;
    }

    static boolean covers(Method method) {
        return method.getDeclaringClass() == Binary.class && method.getName().matches("size|read|write|append|..code");
    }

    @Test
    void fixedSizeValuesAgreeWithGo() throws IOException {
        List<List<String>> rows = Recording.rows("text/fixed.tsv.gz");
        assertFalse(rows.isEmpty());
        for (List<String> row : rows) {
            Binary.ByteOrder order = row.get(1).equals("BigEndian") ? Binary.BIG_ENDIAN : Binary.LITTLE_ENDIAN;
            ByteSlice input = Go.fromString(TextNotation.string(row.get(2)));
            Object decoded = target(row.get(0));
            Object read = target(row.get(0));
            Transfer decoding = Binary.decode(input, order, decoded);
            GoError readErr = Binary.read(Bytes.newReader(input), order, read);
            Bytes.Buffer written = new Bytes.Buffer();
            GoError writeErr = Binary.write(written, order, read);
            Result<ByteSlice> appended = Binary.append(Go.make(Go.BYTE, 1, 4), order, decoded);
            ByteSlice room = Go.make(Go.BYTE, 6);
            Transfer encoding = Binary.encode(room, order, decoded);
            GoString here = Fmt.sprintf(
                    "%d %d %v %v %x %v %x %d %v %x %d %v",
                    Binary.size(decoded),
                    decoding.n(),
                    decoding.err(),
                    readErr,
                    written.bytes(),
                    writeErr,
                    appended.value(),
                    appended.value().cap(),
                    appended.err(),
                    room,
                    encoding.n(),
                    encoding.err());
            assertEquals(row.get(3), here.toString(), row.toString());
        }
    }

    @Test
    void eachFieldGetsItsOwnSign() {
        Header header = new Header();
        assertNull(Binary.decode(Bytes.repeat(Go.bytes(0xFE), 32), Binary.BIG_ENDIAN, header)
                .err());
        assertEquals(
                List.of(-2, 0, 0xFEFEFEFEL, new Point((short) 0xFEFE, 0xFE)),
                List.of(header.small, header.padding, header.count, header.at));
    }

    private static Object target(String name) {
        return switch (name) {
            case "header" -> new Header();
            case "*uint32" -> Go.box(Go.ptrType(Go.UINT32), Go.ptr(0L));
            case "*int8" -> Go.box(Go.ptrType(Go.INT8), Go.ptr((byte) 0));
            case "*float64" -> Go.ptr(0.0);
            case "*[2]int32" -> Go.box(Go.pointerTo(IntArray.type(Go.INT32, 2)), IntArray.zero(2));
            case "[]uint16" -> Go.make(Go.UINT16, 3);
            case "[]byte" -> Go.make(Go.BYTE, 5);
            case "[]point" -> Go.make(Go.struct(Point.class), 2);
            case "uint16" -> Go.box(Go.UINT16, 0xFE01);
            case "point" -> new Point(-2, 200);
            case "int" -> 7;
            case "[]int" -> Go.ints(7);
            default -> new Label();
        };
    }
}
