/** The sorts, which compare and swap in the order that Go's do. Not part of the API. */
@NullMarked
package dev.goslice.internal.sorting;

import org.jspecify.annotations.NullMarked;
