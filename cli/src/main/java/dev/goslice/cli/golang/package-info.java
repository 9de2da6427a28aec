/** Go code as input: its translation, and the checker's findings told at its lines. */
@NullMarked
package dev.goslice.cli.golang;

import org.jspecify.annotations.NullMarked;
