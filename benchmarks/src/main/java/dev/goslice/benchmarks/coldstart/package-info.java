/** The goslice command from a cold start, beside the JDK's own commands. */
@NullMarked
package dev.goslice.benchmarks.coldstart;

import org.jspecify.annotations.NullMarked;
