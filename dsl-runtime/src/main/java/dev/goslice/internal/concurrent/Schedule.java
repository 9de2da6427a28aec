package dev.goslice.internal.concurrent;

/** Something that happens once, at a time that can be changed. Both methods say whether it was still to happen. */
public sealed interface Schedule permits Alarm, DelayedStart {
    /** Makes it happen after so many nanoseconds, and not when it was to. */
    boolean set(long delay);

    boolean cancel();
}
