package dev.goslice.checker.finding;

import java.util.List;

/**
 * A remedy that a rule proposes: edits to the finding's file that only make sense together.
 *
 * @param certain whether the code cannot have been meant as written. {@code goslice fix} applies only such fixes; an
 *     editor offers all of them, since a person looks at each.
 */
public record Fix(String title, List<Edit> edits, boolean certain) {}
