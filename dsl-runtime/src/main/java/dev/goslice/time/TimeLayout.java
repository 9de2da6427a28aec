package dev.goslice.time;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A layout cut into its literal text and the parts of the reference time. */
final class TimeLayout {
    /** Programs use a handful of layouts. One that makes more than this many starts the cache afresh. */
    private static final int MOST_KEPT = 64;

    private static final Map<CharSequence, List<Element>> KNOWN = new ConcurrentHashMap<>();

    private TimeLayout() {}

    /** What an element stands for. Where one spelling begins another, the longer comes first. */
    enum Part {
        MONTH_NAME("January"),
        SHORT_MONTH_NAME("Jan"),
        WEEKDAY("Monday"),
        SHORT_WEEKDAY("Mon"),
        ZONE_NAME("MST"),
        YEAR_DAY("002", "__2"),
        SHORT_YEAR("06"),
        YEAR("2006"),
        HOUR("15"),
        MONTH("01", "1"),
        DAY("02", "_2", "2"),
        HOUR_OF_HALF_DAY("03", "3"),
        MINUTE("04", "4"),
        SECOND("05", "5"),
        HALF_DAY("PM", "pm"),
        OFFSET("-070000", "-07:00:00", "-0700", "-07:00", "-07", "Z070000", "Z07:00:00", "Z0700", "Z07:00", "Z07"),
        FRACTION,
        LITERAL;

        private final List<String> spellings;

        Part(String... spellings) {
            this.spellings = List.of(spellings);
        }
    }

    /** One piece of a layout, as it is written there, with a char for each byte. */
    record Element(Part part, String text) {
        /** The width that a number is padded to. */
        int width() {
            return text.length();
        }

        char padding() {
            return text.charAt(0) == '_' ? ' ' : '0';
        }

        /** For an offset: how many of hours, minutes and seconds it has. */
        int offsetFields() {
            return text.length() / (hasColons() ? 3 : 2);
        }

        boolean hasColons() {
            return text.indexOf(':') >= 0;
        }

        /** For a fraction: whether it leaves out trailing zeros. */
        boolean trims() {
            return text.charAt(1) == '9';
        }
    }

    static List<Element> of(CharSequence layout) {
        List<Element> elements = KNOWN.get(layout);
        if (elements == null) {
            elements = cut(Latin1.decode(layout));
            if (KNOWN.size() >= MOST_KEPT) {
                KNOWN.clear();
            }
            // A GoString may be a small part of a large array, which must not be kept.
            KNOWN.put(layout instanceof String ? layout : Latin1.encode(Latin1.decode(layout)), elements);
        }
        return elements;
    }

    private static List<Element> cut(String layout) {
        List<Element> elements = new ArrayList<>();
        int literalStart = 0;
        for (int at = 0; at <= layout.length(); ) {
            Element element = at < layout.length() ? elementAt(layout, at) : null;
            if (at > literalStart && (element != null || at == layout.length())) {
                elements.add(new Element(Part.LITERAL, layout.substring(literalStart, at)));
            }
            if (element == null) {
                at++;
            } else {
                elements.add(element);
                at += element.text.length();
                literalStart = at;
            }
        }
        return List.copyOf(elements);
    }

    private static @Nullable Element elementAt(String layout, int at) {
        if (layout.startsWith("_2006", at)) {
            return null;
        }
        for (Part part : Part.values()) {
            for (String spelling : part.spellings) {
                if (layout.startsWith(spelling, at)) {
                    // "Month" and "Janet" are only words.
                    int next = at + spelling.length() < layout.length() ? layout.charAt(at + spelling.length()) : 0;
                    boolean word =
                            (part == Part.SHORT_MONTH_NAME || part == Part.SHORT_WEEKDAY) && next >= 'a' && next <= 'z';
                    return word ? null : new Element(part, spelling);
                }
            }
        }
        return fractionAt(layout, at);
    }

    /** A point or comma, and then only zeros or only nines. */
    private static @Nullable Element fractionAt(String layout, int at) {
        String text = layout.charAt(at) == '.' || layout.charAt(at) == ','
                ? layout.substring(at, Latin1.endOfDigits(layout, at + 1))
                : "";
        return text.length() > 1 && text.matches(".(0+|9+)") ? new Element(Part.FRACTION, text) : null;
    }
}
