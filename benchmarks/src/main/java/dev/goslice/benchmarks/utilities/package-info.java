/** time, errors, scanning and DeepEqual. */
@NullMarked
package dev.goslice.benchmarks.utilities;

import org.jspecify.annotations.NullMarked;
