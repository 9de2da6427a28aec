/** Shows how an append arrives at its capacity. */
@NullMarked
package dev.goslice.cli.growth;

import org.jspecify.annotations.NullMarked;
