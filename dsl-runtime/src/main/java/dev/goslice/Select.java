package dev.goslice;

import dev.goslice.internal.concurrent.Channel;
import dev.goslice.internal.concurrent.Operation;
import dev.goslice.internal.concurrent.Selection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of Go's {@code select} statement. Cases are numbered from 0 as they are added, and one on a nil channel is
 * never ready. Of those that are ready, each is as likely to be chosen.
 *
 * <pre>{@code
 * Select select = new Select();
 * Select.Received<Long> job = select.receive(jobs);
 * select.send(results, sum);
 * switch (select.await()) {
 *     case 0 -> sum += job.value();
 *     case 1 -> sum = 0;
 * }
 * }</pre>
 */
public final class Select {
    private final List<Operation> operations = new ArrayList<>(4);

    /** The numbers of the cases on nil channels, which have no operation. */
    private @Nullable BitSet nilCases;

    private int cases;
    private boolean ran;

    /** A select with no cases yet. Awaiting it as it is blocks for ever, as {@code select {}} does. */
    public Select() {}

    /**
     * What a receiving case got. It may be read once that case has been chosen.
     *
     * @param <T> the Java type of the channel's elements
     */
    public static final class Received<T extends @Nullable Object> {
        private final Chan<T> chan;
        private final @Nullable Operation operation;

        private Received(Chan<T> chan, @Nullable Operation operation) {
            this.chan = chan;
            this.operation = operation;
        }

        /** The value, which is the zero value if the channel was closed and empty. */
        public T value() {
            return chan.valueOf(received());
        }

        /** False if the channel was closed and empty. */
        public boolean ok() {
            return received() != Channel.CLOSED;
        }

        private @Nullable Object received() {
            return operation == null ? Channel.CLOSED : operation.value();
        }
    }

    /** Adds {@code case v, ok := <-ch}. */
    public <T extends @Nullable Object> Received<T> receive(Chan<T> ch) {
        return new Received<>(ch, add(ch, false, Channel.CLOSED));
    }

    /** Adds {@code case ch <- value}. A struct is copied now. If the channel is closed, choosing the case panics. */
    public <T extends @Nullable Object> void send(Chan<T> ch, T value) {
        add(ch, true, ch.type.copy(value));
    }

    /** Waits until a case is ready, carries it out, and returns its number. */
    public int await() {
        return run(true);
    }

    /** A select with a {@code default}: as {@link #await}, but returns -1 at once if no case is ready. */
    public int poll() {
        return run(false);
    }

    private @Nullable Operation add(Chan<?> ch, boolean sends, @Nullable Object value) {
        int number = cases++;
        if (ch.channel == null) {
            if (nilCases == null) {
                nilCases = new BitSet();
            }
            nilCases.set(number);
            return null;
        }
        Operation operation = new Operation(ch.channel, sends, value);
        operations.add(operation);
        return operation;
    }

    private int run(boolean waits) {
        if (ran) {
            throw new IllegalStateException("a Select runs once; make a new one each time round the loop");
        }
        ran = true;
        int chosen = Selection.choose(operations, waits);
        if (chosen >= 0 && operations.get(chosen).wasRefused()) {
            throw Chan.sendOnClosed();
        }
        if (nilCases == null) {
            return chosen;
        }
        int number = -1;
        for (int i = 0; i <= chosen; i++) {
            number = nilCases.nextClearBit(number + 1);
        }
        return number;
    }
}
