/** The five sample programs. */
@NullMarked
package dev.goslice.benchmarks.ports;

import org.jspecify.annotations.NullMarked;
