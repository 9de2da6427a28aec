/** The rules about Java that compiles, looks like the Go that it was ported from, and does something else. */
@NullMarked
package dev.goslice.checker.rules.slips;

import org.jspecify.annotations.NullMarked;
