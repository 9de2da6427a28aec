package dev.goslice.language;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.Ints;
import dev.goslice.replay.Recording;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/language/ints.go. */
class IntsTest {
    @Test
    void operationsGiveGosResults() throws IOException {
        List<List<String>> rows = Recording.rows("language/ints.tsv.gz");
        assertEquals(4287, rows.size());
        for (List<String> row : rows) {
            long a = Long.parseLong(row.get(1));
            long b = Long.parseLong(row.get(2));
            assertEquals(row.get(3), Recording.outcome(() -> apply(row.get(0), a, b)), row::toString);
        }
    }

    @Test
    void aSelectorNeverWrapsIntoAnotherCase() {
        assertEquals(-7, Ints.selector(-7));
        assertEquals(Integer.MIN_VALUE, Ints.selector((1L << 32) + 7));
    }

    private static long apply(String operation, long a, long b) {
        return switch (operation) {
            case "shl" -> Ints.shl(a, b);
            case "shr" -> Ints.shr(a, b);
            case "ushr" -> Ints.ushr(a, b);
            case "shl32" -> Ints.shl((int) a, b);
            case "shr32" -> Ints.shr((int) a, b);
            case "ushr32" -> Ints.ushr((int) a, b);
            case "shrByUnsigned" -> Ints.shr(a, Ints.count(b));
            case "minUnsigned" -> Ints.minUnsigned(a, b);
            case "maxUnsigned" -> Ints.maxUnsigned(a, b);
            case "toDouble" -> Double.doubleToRawLongBits(Ints.toDouble(a));
            case "toFloat" -> Float.floatToRawIntBits(Ints.toFloat(a));
            case "toInt64" -> Ints.toInt64(Double.longBitsToDouble(a));
            case "toUint64" -> Ints.toUint64(Double.longBitsToDouble(a));
            case "toInt32" -> Ints.toInt32(Double.longBitsToDouble(a));
            default -> throw new IllegalArgumentException(operation);
        };
    }
}
