/** Whether time and memory grow no faster than the job, in the library and in a build. */
@NullMarked
package dev.goslice.benchmarks.scaling;

import org.jspecify.annotations.NullMarked;
