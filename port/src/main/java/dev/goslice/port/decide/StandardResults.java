package dev.goslice.port.decide;

import dev.goslice.port.go.Node;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Symbol;
import java.util.List;
import java.util.regex.Pattern;

/** The ranges that Go's documentation promises for the positions and sizes that its functions return. */
final class StandardResults {
    private record Promise(Pattern functions, int result, Range range) {
        Promise(String functions, int result, Range range) {
            this(Pattern.compile(functions), result, range);
        }
    }

    private static final List<Promise> PROMISES = List.of(
            new Promise(
                    "(strings|bytes|slices)\\.(Last)?Index(Any|Byte|Func|Rune)?",
                    0,
                    Range.LENGTH.or(Range.exactly(-1))),
            new Promise("unicode/utf8\\.Decode(Last)?Rune(InString)?", 1, new Range(0, 4)),
            new Promise("unicode/utf8\\.(EncodeRune|RuneLen)", 0, new Range(-1, 4)),
            new Promise("unicode/utf8\\.RuneCount(InString)?", 0, Range.LENGTH),
            new Promise("math/bits\\.(LeadingZeros|TrailingZeros|OnesCount|Len)\\d*", 0, new Range(0, Long.SIZE)));

    private StandardResults() {}

    /** The range of one result of an expression, which is every value unless it calls such a function. */
    static Range of(Node expression, int result) {
        Node function = expression.isCall() ? expression.get("Fun").name() : null;
        if (function == null
                || !function.names(Symbol.Kind.FUNCTION)
                || !function.symbol().owner().listing().standard()) {
            return Range.LONG;
        }
        String name = function.symbol().packagePath() + "." + function.token();
        return PROMISES.stream()
                .filter(promise -> promise.result == result
                        && promise.functions.matcher(name).matches())
                .map(Promise::range)
                .findFirst()
                .orElse(Range.LONG);
    }
}
