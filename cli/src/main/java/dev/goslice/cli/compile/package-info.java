/** Runs javac with the checker attached, on all of a workspace or on a part of it. */
@NullMarked
package dev.goslice.cli.compile;

import org.jspecify.annotations.NullMarked;
