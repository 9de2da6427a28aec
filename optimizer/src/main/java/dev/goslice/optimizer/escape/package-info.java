/** Go's escape analysis, on a graph of assignments. */
@NullMarked
package dev.goslice.optimizer.escape;

import org.jspecify.annotations.NullMarked;
