/** Analyses a whole compilation, callees first, and answers the rules' questions. */
@NullMarked
package dev.goslice.checker.analysis;

import org.jspecify.annotations.NullMarked;
