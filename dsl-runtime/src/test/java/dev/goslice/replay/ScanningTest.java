package dev.goslice.replay;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.goslice.*;
import dev.goslice.io.Io;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/scanning/main.go. */
class ScanningTest {
    private static final class Letters implements Fmt.Scanner {
        GoString text = GoString.EMPTY;

        @Override
        public @Nullable GoError scan(Fmt.ScanState state, int verb) {
            Lookup<Long> width = state.width();
            Result<ByteSlice> token = state.token(true, Unicode::isLetter);
            text = Fmt.sprintf("%s %c %d %v", token.value(), verb, width.value(), width.ok());
            return token.err() == null && len(token.value()) == 0
                    ? state.readRune().err()
                    : token.err();
        }
    }

    @Test
    void everyOutcomeIsGos() throws IOException {
        List<List<String>> rows = Recording.rows("values/scanning.tsv.gz");
        List<String> wrong = new ArrayList<>();
        for (List<String> row : rows) {
            GoString outcome = replay(row);
            if (!outcome.equals(text(row.get(5)))) {
                wrong.add(row + " gave " + Strconv.quoteToASCII(outcome));
            }
        }
        assertEquals(8000, rows.size());
        assertEquals("", String.join("\n", wrong.subList(0, Math.min(wrong.size(), 20))), wrong.size() + " differ");
    }

    @Test
    void aPointerWithNoBoxHasTheTypeOfWhatItHolds() {
        Ptr<Long> count = ptr(0L);
        Ptr<Integer> small = ptr(0);
        Ptr<String> name = ptr("");
        Uint16Slice ports = make(UINT16, 1);
        assertNull(Fmt.sscan("5000000000 7\nné 65535", count, small, name, elementPtr(ports, 0))
                .err());
        assertEquals(
                List.<Object>of(5_000_000_000L, 7, "né", 65535),
                List.of(count.get(), small.get(), name.get(), ports.at(0)));
        assertEquals(1, Fmt.sscanf("n=3", "n=%d", count).n());
        assertEquals(
                "expected newline", String.valueOf(Fmt.sscanln("4 5", small).err()));
        assertEquals("3 4", count.get() + " " + small.get());
    }

    private static GoString replay(List<String> row) {
        var source = Strings.newReader(text(row.get(2)));
        Io.Reader reader = Boolean.parseBoolean(row.get(1)) ? source : source::read;
        Object[] targets = Arrays.stream(row.get(4).split(" "))
                .filter(kind -> !kind.isEmpty())
                .map(ScanningTest::target)
                .toArray();
        Transfer done = switch (row.get(0)) {
            case "scan" -> Fmt.fscan(reader, targets);
            case "scanln" -> Fmt.fscanln(reader, targets);
            default -> Fmt.fscanf(reader, text(row.get(3)), targets);
        };
        GoString outcome = Fmt.sprintln(done.n(), done.err(), done.err() == Io.EOF, source.len());
        for (Object target : targets) {
            outcome = outcome.concat(show(target), ";");
        }
        return outcome;
    }

    private static Object target(String kind) {
        return switch (kind) {
            case "int" -> fresh(INT);
            case "int8" -> fresh(INT8);
            case "uint8" -> fresh(UINT8);
            case "int32" -> fresh(INT32);
            case "uint64" -> fresh(UINT64);
            case "float64" -> fresh(FLOAT64);
            case "float32" -> fresh(FLOAT32);
            case "celsius" -> fresh(named(FLOAT32, "main.celsius"));
            case "string" -> fresh(GO_STRING);
            case "bytes" -> fresh(sliceType(BYTE));
            case "bool" -> fresh(BOOL);
            case "ints" -> fresh(sliceType(INT));
            case "letters" -> new Letters();
            default -> 7;
        };
    }

    private static <T> Object fresh(GoType<T> type) {
        return box(ptrType(type), ptr(type.zero()));
    }

    private static GoString show(Object target) {
        if (!(target instanceof Boxed<?> boxed)) {
            return target instanceof Letters letters ? letters.text : GoString.EMPTY;
        }
        Object value = ((Ptr<?>) boxed.value).get();
        return switch (boxed.type.toString()) {
            case "*[]uint8" -> Fmt.sprint(value, cap((ByteSlice) value));
            case "*int8" -> string(value.toString());
            case "*uint64" -> Fmt.sprint(Fmt.unsigned((Long) value));
            default -> Fmt.sprint(value);
        };
    }

    private static GoString text(String quoted) {
        return Strconv.unquote(quoted).value();
    }
}
