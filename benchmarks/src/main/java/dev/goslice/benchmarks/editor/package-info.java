/** The language server's delay and memory in a large workspace. */
@NullMarked
package dev.goslice.benchmarks.editor;

import org.jspecify.annotations.NullMarked;
