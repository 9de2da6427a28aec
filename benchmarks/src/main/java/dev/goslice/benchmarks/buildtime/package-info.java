/** What the checker and the class-file pass add to javac's CPU time and memory. */
@NullMarked
package dev.goslice.benchmarks.buildtime;

import org.jspecify.annotations.NullMarked;
