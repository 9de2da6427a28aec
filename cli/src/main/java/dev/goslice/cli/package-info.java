/** The goslice command: one class for each subcommand. */
@NullMarked
package dev.goslice.cli;

import org.jspecify.annotations.NullMarked;
