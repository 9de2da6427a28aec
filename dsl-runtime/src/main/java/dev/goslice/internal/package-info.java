/**
 * What the library's packages share with each other and with the goslice command. It is not exported, and may change in
 * any release.
 */
@NullMarked
package dev.goslice.internal;

import org.jspecify.annotations.NullMarked;
