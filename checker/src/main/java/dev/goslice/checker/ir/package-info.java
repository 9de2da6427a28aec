/** Methods as control-flow graphs of register instructions, which outlive javac's attributed trees. */
@NullMarked
package dev.goslice.checker.ir;

import org.jspecify.annotations.NullMarked;
