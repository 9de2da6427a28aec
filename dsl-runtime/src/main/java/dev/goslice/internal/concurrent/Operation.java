package dev.goslice.internal.concurrent;

import org.jspecify.annotations.Nullable;

/** A send or a receive: one case of a select, or a plain one that has to wait. Its channel's lock guards it. */
public final class Operation {
    final Channel channel;
    final boolean sends;

    /** What is to be sent, or what was received; {@link Channel#CLOSED} if the channel was closed instead. */
    @Nullable
    Object value;

    /** Whether a partner carried it out while it waited. */
    boolean done;

    /** Set while it is in its channel's queue. */
    @Nullable
    Waiter waiter;

    @Nullable
    Operation previous;

    @Nullable
    Operation next;

    public Operation(Channel channel, boolean sends, @Nullable Object value) {
        this.channel = channel;
        this.sends = sends;
        this.value = value;
    }

    /** What was received, or {@link Channel#CLOSED}. */
    public @Nullable Object value() {
        return value;
    }

    /** Whether it was a send that found its channel closed. */
    public boolean wasRefused() {
        return sends && value == Channel.CLOSED;
    }
}
