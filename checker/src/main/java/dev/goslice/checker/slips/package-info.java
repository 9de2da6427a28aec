/**
 * Works out which Go value a Java expression stands for, for the rules about a porter's slips. It looks at one
 * top-level class at a time and only at the declarations of others, so a build, an incremental build and an editor agree.
 * Everything is computed when a rule first asks for it.
 */
@NullMarked
package dev.goslice.checker.slips;

import org.jspecify.annotations.NullMarked;
