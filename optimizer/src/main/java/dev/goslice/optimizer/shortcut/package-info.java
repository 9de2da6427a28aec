/** Small rewrites that only save time, each of one expression or statement, and each invisible to the program. */
@NullMarked
package dev.goslice.optimizer.shortcut;

import org.jspecify.annotations.NullMarked;
