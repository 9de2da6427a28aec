/** Estimates what each method would cost Go's inliner, and which calls it would inline. */
@NullMarked
package dev.goslice.optimizer.inline;

import org.jspecify.annotations.NullMarked;
