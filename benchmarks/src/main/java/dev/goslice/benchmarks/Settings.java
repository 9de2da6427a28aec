package dev.goslice.benchmarks;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** What {@code benchmarks/run} was asked for. JMH's forks see the same values. */
public final class Settings {
    /** The checkout. */
    public static final Path ROOT = Path.of(System.getProperty("benchmarks.root", ""));

    /** Whether rough figures will do. */
    public static final boolean QUICK = Boolean.getBoolean("benchmarks.quick");

    /** A regular expression found, whatever the case, in the name of each case to run; empty for all. */
    public static final String FILTER = System.getProperty("benchmarks.filter", "");

    /** How often the contenders take their usual turns. A cell is the median over all rounds. */
    public static final int ROUNDS = Integer.getInteger("benchmarks.rounds", 1);

    static final String SUITE = System.getProperty("benchmarks.suite", "");

    private Settings() {}

    /** Whether the filter lets a case with this name run. */
    public static boolean selects(String name) {
        return Pattern.compile(FILTER, Pattern.CASE_INSENSITIVE).matcher(name).find();
    }
}
