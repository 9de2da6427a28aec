/** One observer for each kind of bug that a path can show. They keep all that a rule has to remember. */
@NullMarked
package dev.goslice.checker.observers;

import org.jspecify.annotations.NullMarked;
