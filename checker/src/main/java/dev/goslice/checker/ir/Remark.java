package dev.goslice.checker.ir;

import dev.goslice.checker.finding.Fix;
import java.util.List;
import java.util.Map;

/** Something that types and syntax settle on their own, noted while the trees are still attributed. */
public sealed interface Remark {
    Site site();

    /** What a rule about a porter's slips has to say, if each claim holds or fails as it supposed. */
    record Slip(Site site, String rule, String message, Map<Claim, Boolean> supposed, List<Fix> fixes)
            implements Remark {}

    /** A range loop over elements that take {@code bytes} each, if they are structs. */
    record RangeOverObjects(Site site, ElementCopy copy, long bytes) implements Remark {}

    /** An append in every round of a counted loop, to a slice that started with no capacity. */
    record GrowthFromNothing(Site site) implements Remark {}
}
