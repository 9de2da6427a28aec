package dev.goslice;

import dev.goslice.internal.Layout;
import org.jspecify.annotations.Nullable;

/** Go's {@code string}, held as a {@code String} or a {@link GoString}. */
final class StringType<T extends CharSequence> extends GoType<T> {
    StringType(T empty) {
        super(Kind.STRING, Layout.STRING_WORDS * Platform.WORD, empty);
        bareClass = empty instanceof GoString ? GoString.class : null;
    }

    @Override
    String spelling() {
        return "string";
    }

    @Override
    Object identity() {
        return zero().getClass();
    }

    @Override
    boolean isTypeOf(Object bare) {
        return bare instanceof GoString || bare instanceof String;
    }

    @Override
    T convert(@Nullable Object value) {
        if (value instanceof GoString && sharedZero instanceof GoString) {
            return super.convert(value);
        }
        if (!(value instanceof CharSequence text)) {
            throw Misuse.wrongValue(value, this);
        }
        if (sharedZero instanceof GoString) {
            return super.convert(GoString.of(text));
        }
        String decoded = text.toString();
        if (text instanceof GoString bytes && !bytes.equals(GoString.of(decoded))) {
            throw new IllegalArgumentException("a STRING cannot hold invalid UTF-8; use GO_STRING");
        }
        return super.convert(decoded);
    }

    // Overridden so that the JIT inlines these calls: the inherited methods share a profile with every other type.

    @Override
    boolean equal(T a, T b) {
        return same(a, b);
    }

    static boolean same(Object a, Object b) {
        return a instanceof String text ? text.equals(b) : ((GoString) a).equals(b);
    }

    @Override
    int hash(T value) {
        return value instanceof String text ? Hashing.ofChars(text) : ((GoString) value).hashCode();
    }

    @Override
    int compare(T a, T b) {
        return a instanceof String text ? compareAsUtf8(text, (String) b) : ((GoString) a).compareTo((GoString) b);
    }

    /** UTF-8 sorts by code point, whereas {@code compareTo} puts surrogates before U+E000. */
    static int compareAsUtf8(String a, String b) {
        int common = Math.min(a.length(), b.length());
        for (int i = 0; i < common; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return a.codePointAt(i) < b.codePointAt(i) ? -1 : 1;
            }
        }
        return Integer.compare(a.length(), b.length());
    }
}
