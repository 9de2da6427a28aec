/** What the goslice command shares with the library. It is not exported, and may change in any release. */
@NullMarked
package dev.goslice.internal;

import org.jspecify.annotations.NullMarked;
