package dev.goslice.checker.finding;

import java.net.URI;

/**
 * A stretch of source.
 *
 * @param start the offset of its first char in the decoded file
 * @param end the offset just past its last char
 */
public record Span(URI file, int start, int end) {}
