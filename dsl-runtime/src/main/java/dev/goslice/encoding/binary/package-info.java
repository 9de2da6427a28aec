/** Go's {@code encoding/binary} package: numbers as bytes. */
@NullMarked
package dev.goslice.encoding.binary;

import org.jspecify.annotations.NullMarked;
