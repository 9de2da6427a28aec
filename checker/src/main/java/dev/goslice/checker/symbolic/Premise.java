package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Site;
import java.util.List;

/**
 * What a hazard supposes about capacity that the method cannot see, and that its file may yet disprove.
 *
 * @param spareFields the hazard needs spare capacity in each of these fields
 * @param spareEntries and in what is found in the container in each of these
 * @param appends it needs each of these appends, to something the caller passed, to turn out the harmful way
 */
public record Premise(List<String> spareFields, List<String> spareEntries, List<Site> appends) {}
