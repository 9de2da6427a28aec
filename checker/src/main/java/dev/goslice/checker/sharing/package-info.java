/**
 * Who shares an array with whom, over the whole program. It works on sketches, follows every path, and knows no numbers.
 */
@NullMarked
package dev.goslice.checker.sharing;

import org.jspecify.annotations.NullMarked;
