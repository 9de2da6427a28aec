package dev.goslice.internal.concurrent;

/** Something that happens once, at a time that can be changed. Both methods say whether it was still to happen. */
public sealed interface Schedule permits Alarm, DelayedStart {
    /** Schedules it for {@code delay} nanoseconds from now, replacing any earlier time. */
    boolean set(long delay);

    boolean cancel();
}
