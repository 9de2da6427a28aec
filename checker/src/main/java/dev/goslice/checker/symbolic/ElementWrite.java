package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;
import org.jspecify.annotations.Nullable;

/**
 * A write to existing elements, by {@code set}, {@code copy} or through a pointer.
 *
 * @param subject the view or pointer that is written through
 * @param subjectSource the expression that took it
 */
public record ElementWrite(
        Slice through,
        Linear from,
        Linear to,
        int time,
        Site site,
        @Nullable Expr subject,
        @Nullable Expr subjectSource) {}
