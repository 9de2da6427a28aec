package dev.goslice;

import dev.goslice.internal.text.Digits;
import dev.goslice.internal.text.Runes;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One pass over a format string: reads each directive, picks its operand, and reports mistakes in the output. */
final class FormatString {
    /** Larger widths and precisions are taken for mistakes. */
    private static final int LARGEST_NUMBER = 1_000_000;

    private final byte[] format;
    private final int end;
    private final @Nullable Object[] operands;
    private final Appender out;
    private final Directive directive;
    private final ValuePrinter printer;

    /** The positions of the operands of {@code %w}, which only {@code errorf} allows. */
    private @Nullable List<Integer> wrapped;

    private int at;
    private int next;
    private boolean everIndexed;
    private boolean badIndex;

    FormatString(Appender out, GoString format, @Nullable Object[] operands) {
        this.format = format.array;
        this.at = format.offset;
        this.end = format.end();
        this.operands = operands;
        this.out = out;
        this.directive = new Directive(out);
        this.printer = new ValuePrinter(directive);
    }

    GoError toError() {
        List<Integer> positions = new ArrayList<>();
        wrapped = positions;
        GoString message = expand().toGoString();
        if (positions.isEmpty()) {
            return new MessageError(message);
        }
        if (positions.size() == 1) {
            return new WrappingErrors.One(message, operands[positions.get(0)] instanceof GoError cause ? cause : null);
        }
        GoSlice<GoError> causes = Go.nil(Go.ERROR);
        for (int position : new TreeSet<>(positions)) {
            if (operands[position] instanceof GoError cause) {
                causes = causes.append(cause);
            }
        }
        return new WrappingErrors.Several(message, causes);
    }

    Appender expand() {
        while (at < end) {
            int c = format[at++];
            if (c == '%') {
                readDirective();
            } else {
                out.put(c);
            }
        }
        if (!everIndexed && next < operands.length) {
            extras();
        }
        return out;
    }

    private void readDirective() {
        directive.clear();
        badIndex = false;
        if (peek() < 'a') {
            flags();
            measures();
        }
        if (at == end) {
            out.put("%!(NOVERB)");
            return;
        }
        int decoded = Runes.first(format, at, end);
        at += Runes.size(decoded);
        int verb = Runes.rune(decoded);
        if (verb == '%') {
            out.put('%');
        } else if (badIndex || next >= operands.length) {
            out.put("%!");
            out.putRune(verb);
            out.put(badIndex ? "(BADINDEX)" : "(MISSING)");
        } else {
            operand(operands[next++], verb);
        }
    }

    private void operand(@Nullable Object operand, int verb) {
        if (verb == 'v' || verb == 'w') {
            directive.named = directive.plus;
            directive.goSyntax = directive.sharp;
            directive.plus = false;
            directive.sharp = false;
        }
        if (verb == 'w' && wrapped != null) {
            wrapped.add(next - 1);
            printer.operand(operand, operand instanceof GoError ? 'v' : verb);
        } else {
            printer.operand(operand, verb);
        }
    }

    private void flags() {
        for (; ; at++) {
            switch (peek()) {
                case '-' -> directive.left = true;
                case '0' -> directive.zero = true;
                case '+' -> directive.plus = true;
                case ' ' -> directive.space = true;
                case '#' -> directive.sharp = true;
                default -> {
                    return;
                }
            }
        }
    }

    /** The width and the precision. An index in brackets may stand before a star or the verb, and nowhere else. */
    private void measures() {
        boolean indexed = index();
        if (skip('*')) {
            Integer width = starred();
            if (width == null) {
                out.put("%!(BADWIDTH)");
            } else {
                directive.width = Math.abs(width);
                directive.left |= width < 0;
            }
            indexed = false;
        } else {
            directive.width = number(end);
            badIndex |= indexed && directive.width != Directive.ABSENT;
        }
        if (at + 1 < end && skip('.')) {
            badIndex |= indexed;
            indexed = index();
            if (skip('*')) {
                Integer precision = starred();
                if (precision == null || precision < 0) {
                    out.put("%!(BADPREC)");
                } else {
                    directive.precision = precision;
                }
                indexed = false;
            } else {
                directive.precision = Math.max(number(end), 0);
            }
        }
        if (!indexed) {
            index();
        }
    }

    /** Reads {@code [n]}, which selects an operand, and says whether it was well formed. */
    private boolean index() {
        if (!skip('[')) {
            return false;
        }
        everIndexed = true;
        int close = at;
        while (close < end && format[close] != ']') {
            close++;
        }
        boolean wellFormed = false;
        int position = 0;
        if (close < end && at + 1 < end) {
            position = number(close);
            wellFormed = position != Directive.ABSENT && at == close;
            at = close + 1;
        }
        if (wellFormed && position >= 1 && position <= operands.length) {
            next = position - 1;
        } else {
            badIndex = true;
        }
        return wellFormed;
    }

    /** Reads digits. A number that grows too large swallows everything up to {@code limit}. */
    private int number(int limit) {
        int value = Directive.ABSENT;
        for (; at < limit && Digits.value(format[at]) < 10; at++) {
            if (value > LARGEST_NUMBER) {
                at = limit;
                return Directive.ABSENT;
            }
            value = Math.max(value, 0) * 10 + format[at] - '0';
        }
        return value;
    }

    /** The next operand as a width or precision, or null if it is not an integer in range. */
    private @Nullable Integer starred() {
        Object operand = next < operands.length ? operands[next++] : null;
        GoType<?> type = operand == null ? null : Operands.typeOf(operand);
        if (operand == null || type == null || !type.isInteger()) {
            return null;
        }
        long value = Operands.integer(operand, type);
        long least = type.kind == GoType.Kind.SIGNED ? -LARGEST_NUMBER : 0;
        return value >= least && value <= LARGEST_NUMBER ? (Integer) (int) value : null;
    }

    private void extras() {
        directive.clear();
        out.put("%!(EXTRA ");
        for (int i = next; i < operands.length; i++) {
            if (i > next) {
                out.put(", ");
            }
            printer.typeAndValue(operands[i]);
        }
        out.put(')');
    }

    private int peek() {
        return at < end ? format[at] : -1;
    }

    private boolean skip(char c) {
        boolean found = peek() == c;
        if (found) {
            at++;
        }
        return found;
    }
}
