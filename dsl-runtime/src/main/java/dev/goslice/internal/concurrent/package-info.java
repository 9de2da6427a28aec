/** How goroutines start, sleep and wake. Not part of the API. */
@NullMarked
package dev.goslice.internal.concurrent;

import org.jspecify.annotations.NullMarked;
