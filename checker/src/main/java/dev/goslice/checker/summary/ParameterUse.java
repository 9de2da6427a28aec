package dev.goslice.checker.summary;

import java.util.Set;

/**
 * What a method does with an object that it neither keeps nor passes to unknown code.
 *
 * @param reads the fields whose values it uses
 * @param unseenWrites the fields that it assigns only for its caller to see
 */
public record ParameterUse(Set<String> reads, Set<String> unseenWrites) {}
