/** What the commands print. */
@NullMarked
package dev.goslice.cli.report;

import org.jspecify.annotations.NullMarked;
