package dev.goslice;

import dev.goslice.internal.concurrent.Channel;
import dev.goslice.internal.concurrent.Waiter;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code chan T}, in any direction, made by {@link Go#makeChan}. A nil channel is {@link Go#nilChan}, never
 * {@code null}. Any Java thread may use a channel. An interrupt does not end a wait, and is still set after it.
 *
 * @param <T> the Java type of the elements
 */
public final class Chan<T extends @Nullable Object> implements Iterable<T> {
    final GoType<T> type;
    final @Nullable Channel channel;

    /** For the library's own packages; programs call {@link Go#makeChan}. */
    public Chan(GoType<T> type, @Nullable Channel channel) {
        this.type = Misuse.notNull(type, "an element type");
        this.channel = channel;
    }

    static <T extends @Nullable Object> Chan<T> make(GoType<T> type, long size) {
        if (!type.fits(size)) {
            throw GoPanic.plainError("makechan: size out of range");
        }
        return new Chan<>(type, new Channel((int) Math.min(size, Integer.MAX_VALUE)));
    }

    /** {@code ch == nil}. */
    @CheckReturnValue
    public boolean isNil() {
        return channel == null;
    }

    /** The type of the elements. */
    public GoType<T> elementType() {
        return type;
    }

    /** {@code len(ch)}: how many values are in the buffer. */
    @CheckReturnValue
    public int len() {
        return channel == null ? 0 : channel.length();
    }

    /** {@code cap(ch)}. */
    @CheckReturnValue
    public int cap() {
        return channel == null ? 0 : channel.capacity();
    }

    /** {@code ch <- value}. A struct is copied; a slice still shares its array. Panics if the channel is closed. */
    public void send(T value) {
        if (!open().send(type.copy(value))) {
            throw sendOnClosed();
        }
    }

    /** {@code <-ch}: the next value, or the zero value once the channel is closed and empty. */
    public T receive() {
        return valueOf(open().receive());
    }

    /** {@code value, ok := <-ch}, where {@code ok} is false once the channel is closed and empty. */
    public Lookup<T> receiveOk() {
        Object received = open().receive();
        return new Lookup<>(valueOf(received), received != Channel.CLOSED);
    }

    /** {@code close(ch)}. Panics if the channel is nil or closed. */
    public void close() {
        if (channel == null || !channel.close()) {
            throw GoPanic.plainError(channel == null ? "close of nil channel" : "close of closed channel");
        }
    }

    /** {@code for v := range ch}: receives until the channel is closed and empty. */
    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private boolean holding;
            private @Nullable Object received;

            @Override
            public boolean hasNext() {
                if (!holding) {
                    received = open().receive();
                    holding = true;
                }
                return received != Channel.CLOSED;
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                holding = false;
                return valueOf(received);
            }
        };
    }

    /** Go's {@code ==}: whether both come from one {@code makeChan}, or both are nil. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chan<?> chan && channel == chan.channel;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(channel);
    }

    /** The channel as {@code fmt.Sprint} shows it: an address, or {@code <nil>}. */
    @Override
    public String toString() {
        return channel == null ? "<nil>" : "0x" + Long.toHexString(Operands.address(channel));
    }

    GoType<Chan<T>> chanType() {
        return new ChanType<>(type);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // It is null only if that was sent as a T.
    T valueOf(@Nullable Object received) {
        return received == Channel.CLOSED ? type.zero() : (T) received;
    }

    static GoPanic sendOnClosed() {
        return GoPanic.plainError("send on closed channel");
    }

    /** On a nil channel this waits for ever, as sending and receiving do in Go. */
    private Channel open() {
        while (channel == null) {
            new Waiter().await();
        }
        return channel;
    }
}
