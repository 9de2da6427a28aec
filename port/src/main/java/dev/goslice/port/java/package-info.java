/** Java source as text: types, expressions, literals, names and files. */
@NullMarked
package dev.goslice.port.java;

import org.jspecify.annotations.NullMarked;
