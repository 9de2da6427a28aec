package dev.goslice.benchmarks;

/** Numbers in no order, the same as {@code inputs.Scatter} gives in Go. */
public final class Scatter {
    private Scatter() {}

    /** The i-th number, which is not negative. */
    public static long at(long i) {
        long mixed = (i + 1) * 0x2545F4914F6CDD1DL;
        return (mixed ^ mixed >> 29) * 0x2545F4914F6CDD1DL >>> 16;
    }
}
