/** The translator from Go to Java. {@link dev.goslice.port.Port} is the way in. */
@NullMarked
package dev.goslice.port;

import org.jspecify.annotations.NullMarked;
