/** What the checker reports, in a form that holds no compiler objects. */
@NullMarked
package dev.goslice.checker.finding;

import org.jspecify.annotations.NullMarked;
