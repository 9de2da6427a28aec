package dev.goslice.checker;

import dev.goslice.checker.finding.Finding;
import java.util.List;
import java.util.Map;

/**
 * What checking a compilation gave.
 *
 * @param findings by file, then by position
 * @param notes about methods and sidecars that had to be left out
 * @param summaries by top-level class
 */
public record CheckResult(List<Finding> findings, List<String> notes, Map<String, ClassSummary> summaries) {}
