/** One class per rule: each asks the analysis a question and words the answer. */
@NullMarked
package dev.goslice.checker.rules;

import org.jspecify.annotations.NullMarked;
