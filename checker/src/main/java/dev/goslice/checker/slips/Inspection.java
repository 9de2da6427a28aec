package dev.goslice.checker.slips;

/** A check that reads a class's syntax and types while javac still has them. */
public interface Inspection {
    String name();

    /** Calls {@link Code#report} for each slip. */
    void inspect(Code code);
}
