/** What a function does to its variables and to memory, from which the translation picks the plainest exact form. */
@NullMarked
package dev.goslice.port.decide;

import org.jspecify.annotations.NullMarked;
