package dev.goslice.checker.finding;

/** One change to a source file, stated by intent; the fix engine works out the text. */
public sealed interface Edit {
    /** {@code e} becomes {@code Slices.function(e)}, with an import if one is needed. */
    record Wrap(Span expression, String function) implements Edit {}

    /** The statement {@code call;} becomes {@code target = call;}, where target is one of its operands. */
    record AssignBack(Span call, Span target) implements Edit {}

    /** {@code make(t, n)} becomes {@code make(t, 0, n)}, and {@code make(t, n, c)} becomes {@code make(t, 0, c)}. */
    record ZeroLength(Span make) implements Edit {}

    /** The call {@code s.method(…)} gets another method name, as {@code get} becomes {@code ref}. */
    record Rename(Span call, String method) implements Edit {}

    /** {@code e} becomes {@code e.method()}, in parentheses where needed. */
    record CallOn(Span expression, String method) implements Edit {}

    /** The expression is replaced by a copy of another one from the same file. */
    record Substitute(Span expression, Span replacement) implements Edit {}

    /** After the statement that holds {@code after}, adds the reverse of {@code get}: {@code m.set(k, variable);}. */
    record StoreBack(Span after, Span get, String variable) implements Edit {}

    /** {@code a == b} becomes {@code a.equals(b)}, and {@code a != b} becomes {@code !a.equals(b)}. */
    record UseEquals(Span comparison) implements Edit {}

    /** The byte {@code e} becomes {@code Byte.toUnsignedInt(e)}. */
    record Unsigned(Span expression) implements Edit {}

    /** {@code copy(dst, src);} becomes {@code dst = appendAll(dst, src);}. */
    record CopyByAppend(Span copy) implements Edit {}
}
