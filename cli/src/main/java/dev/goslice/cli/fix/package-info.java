/** Turns the edits that rules propose into text, and keeps those that work. */
@NullMarked
package dev.goslice.cli.fix;

import org.jspecify.annotations.NullMarked;
