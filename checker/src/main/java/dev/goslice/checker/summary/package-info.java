/** What a method does to its caller's slices, and the sidecar format that stores it. */
@NullMarked
package dev.goslice.checker.summary;

import org.jspecify.annotations.NullMarked;
