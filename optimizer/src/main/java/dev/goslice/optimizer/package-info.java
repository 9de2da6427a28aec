/** The class-file pass: Go's placement decisions and header reuse. {@link Optimizer} is the way in. */
@NullMarked
package dev.goslice.optimizer;

import org.jspecify.annotations.NullMarked;
