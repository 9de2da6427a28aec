package dev.goslice.checker.ir;

import dev.goslice.checker.finding.Fix;
import java.util.List;

/** Something that types and syntax settle on their own, noted while the trees are still attributed. */
public sealed interface Remark {
    Site site();

    /** What a rule about a porter's slips has to say. */
    record Slip(Site site, String rule, String message, List<Fix> fixes) implements Remark {}

    /** {@code ==} or {@code !=} between two objects that stand for Go values. */
    record IdentityComparison(Site site, Compared compared) implements Remark {}

    /** What an {@link IdentityComparison} compares. */
    enum Compared {
        SLICES,
        VALUES,
        /** A {@code GoString} and a {@code String}, by {@code equals}. */
        KINDS_OF_STRING,
        ELEMENTS
    }

    /**
     * A byte element in a place where its sign changes the result.
     *
     * @param wrappable whether the site is an expression, and not the variable of a range loop
     */
    record SignedUse(Site site, boolean wrappable) implements Remark {}

    /** A range loop over elements that take {@code bytes} each, if they are structs. */
    record RangeOverObjects(Site site, ElementCopy copy, long bytes) implements Remark {}

    /** An append in every round of a counted loop, to a slice that started with no capacity. */
    record GrowthFromNothing(Site site) implements Remark {}
}
