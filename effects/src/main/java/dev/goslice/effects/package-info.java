/** The tables of what the runtime's and the JDK's methods do, read by the checker and the optimizer. */
@NullMarked
package dev.goslice.effects;

import org.jspecify.annotations.NullMarked;
