import static dev.goslice.Go.*;

import dev.goslice.*;

/** Every method is correct, and relies on something that looks like a bug. */
public class Deliberate {
    static ByteSlice patchHeader(ByteSlice message) {
        ByteSlice header = append(message.to(0), 7, 7);
        println(len(header));
        return message;
    }

    static LongSlice overwriteMiddle(LongSlice values) {
        LongSlice front = append(values.to(1), 9);
        println(front, values);
        return front;
    }

    static long compactAndCount(LongSlice values) {
        LongSlice kept = values.to(0);
        for (long value : values) {
            if (value > 1) {
                kept = append(kept, value);
            }
        }
        return len(kept);
    }

    static LongSlice shiftLeft(LongSlice values) {
        LongSlice shorter = appendAll(values.to(0), values.from(1));
        values.set(len(shorter), 0);
        return values;
    }

    static ByteSlice fillFixedWidth(String text) {
        ByteSlice field = Bytes.repeat(fromString("."), 6);
        ByteSlice used = appendAll(field.to(0), text);
        println(len(used));
        return field;
    }

    static LongSlice fillThroughView() {
        LongSlice all = make(INT, 4);
        LongSlice cursor = all.to(0);
        append(cursor, 1, 2);
        println(len(cursor));
        return all;
    }

    static LongSlice writeAheadThenCommit() {
        LongSlice log = make(INT, 0, 4);
        append(log, 5);
        log = log.to(len(log) + 1);
        return log;
    }

    static LongSlice liveWindow() {
        LongSlice buffer = make(INT, 2, 8);
        LongSlice window = buffer.to(2);
        buffer = append(buffer.to(0), 3, 4);
        println(buffer);
        return window;
    }

    static long wouldBeLength(GoMap<String, LongSlice> lists) {
        LongSlice list = lists.get("a");
        list = append(list, 1);
        return len(list);
    }

    static long copyWhatFits(LongSlice source, int room) {
        LongSlice target = make(INT, 0, 4);
        if (room > 0) {
            target = target.to(room);
        }
        copy(target, source);
        return len(target);
    }

    static final class Counter {
        long count;

        long next() {
            return ++count;
        }
    }

    static long peekAtNext(StructSlice<Counter> counters) {
        long sum = 0;
        for (Counter counter : counters) {
            sum += counter.next();
        }
        return sum + counters.get(0).next() + counters.get(0).count;
    }

    static long signedSample(ByteSlice pcm) {
        return pcm.get(1) << 8 | pcm.get(0) & 0xff;
    }

    static boolean isContinuation(ByteSlice text) {
        return text.get(1) >= (byte) 0x80 && text.get(1) <= (byte) 0xbf;
    }

    static boolean sameName(GoString one, GoString other) {
        return one == other || one != null && one.equals(other);
    }

    static LongSlice shiftRight(LongSlice values, int places) {
        LongSlice shifted = make(INT, places);
        for (long value : values) {
            shifted = append(shifted, value);
        }
        return shifted;
    }

    public static void main(String[] args) {
        println(patchHeader(bytes(0, 0, 1)), overwriteMiddle(ints(1, 2, 3)));
        LongSlice values = ints(1, 2, 3);
        long kept = compactAndCount(values);
        println(values.to(kept), shiftLeft(ints(1, 2, 3)), string(fillFixedWidth("ab")));
        println(fillThroughView(), writeAheadThenCommit(), liveWindow());
        GoMap<String, LongSlice> lists = makeMap(STRING, sliceType(INT));
        println(wouldBeLength(lists), len(lists), copyWhatFits(ints(1, 2), args.length));
        println(peekAtNext(make(struct(Counter.class), 2)));
        println(signedSample(bytes(0xfe, 0xff)), isContinuation(fromString("\u00e9")), sameName(null, null));
        println(shiftRight(ints(1), 2));
    }
}
