/** Digits, UTF-8 and the Unicode tables, on plain arrays. It is not exported. */
@NullMarked
package dev.goslice.internal.text;

import org.jspecify.annotations.NullMarked;
