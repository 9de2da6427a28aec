/** The Maven project around the translated classes. */
@NullMarked
package dev.goslice.port.project;

import org.jspecify.annotations.NullMarked;
