/** Source files: finding them, reading and writing them, and positions within them. */
@NullMarked
package dev.goslice.cli.source;

import org.jspecify.annotations.NullMarked;
