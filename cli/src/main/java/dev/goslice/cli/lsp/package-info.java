/** The language server. */
@NullMarked
package dev.goslice.cli.lsp;

import org.jspecify.annotations.NullMarked;
