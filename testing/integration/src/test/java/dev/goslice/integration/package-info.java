/** Tries the published artifacts as users would, with real tools, in folders outside the checkout. */
@NullMarked
package dev.goslice.integration;

import org.jspecify.annotations.NullMarked;
