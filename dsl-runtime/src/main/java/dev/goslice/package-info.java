/**
 * Go's slices, strings and maps. {@code import static dev.goslice.Go.*} brings the built-in functions and types.
 *
 * <p>The system properties {@code goslice.go} (1.8 to 1.26, by default the newest) and {@code goslice.arch}
 * ({@code amd64} or {@code 386}) choose whose capacities and panic messages are reproduced.
 */
@NullMarked
package dev.goslice;

import org.jspecify.annotations.NullMarked;
