/**
 * The class-file pass: Go's placement decisions and header reuse. {@link Optimizer} is the way in. Each stage has a
 * package, which imports only from those before it: decode, emit, inline, escape, place, reuse.
 */
@NullMarked
package dev.goslice.optimizer;

import org.jspecify.annotations.NullMarked;
