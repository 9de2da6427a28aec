package dev.goslice.checker.symbolic;

import java.util.List;

/**
 * What a hazard supposes about capacity that the method cannot see, and that the rest of the program may yet disprove.
 *
 * @param spareFields the hazard needs spare capacity in each of these fields
 * @param spareEntries and in what is found in the container in each of these
 * @param appends it needs the append at each of these anchors, to something the caller passed, to turn out the harmful way
 */
public record Premise(List<String> spareFields, List<String> spareEntries, List<String> appends) {}
