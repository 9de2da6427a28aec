/** The one function of Go's {@code reflect} package that needs no types at run time. */
@NullMarked
package dev.goslice.reflect;

import org.jspecify.annotations.NullMarked;
