package dev.goslice.checker.finding;

import java.util.List;

/** A remedy that a rule proposes: edits to the finding's file that only make sense together. */
public record Fix(String title, List<Edit> edits) {}
