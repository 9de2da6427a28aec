/** The ways in: the javac plugin, the annotation processor, and sessions for other tools. */
@NullMarked
package dev.goslice.checker;

import org.jspecify.annotations.NullMarked;
