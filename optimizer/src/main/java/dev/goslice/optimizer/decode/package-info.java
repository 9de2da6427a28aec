/** Reads class files, and decodes methods into values, variables, loops and a control-flow graph. */
@NullMarked
package dev.goslice.optimizer.decode;

import org.jspecify.annotations.NullMarked;
