/** Lowers javac's attributed trees to the IR. */
@NullMarked
package dev.goslice.checker.front;

import org.jspecify.annotations.NullMarked;
