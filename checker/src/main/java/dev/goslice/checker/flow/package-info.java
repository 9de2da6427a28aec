/** Questions about all paths of a method: which results and writes nobody sees. */
@NullMarked
package dev.goslice.checker.flow;

import org.jspecify.annotations.NullMarked;
