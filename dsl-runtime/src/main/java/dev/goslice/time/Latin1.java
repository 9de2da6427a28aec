package dev.goslice.time;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.goslice.GoString;
import java.util.HexFormat;

/** Go's strings as Java ones with a char for each byte, so that invalid UTF-8 passes through a layout unharmed. */
final class Latin1 {
    private Latin1() {}

    static String decode(CharSequence text) {
        return new String(GoString.of(text).toByteArray(), ISO_8859_1);
    }

    static GoString encode(String bytes) {
        return GoString.copyOf(bytes.getBytes(ISO_8859_1));
    }

    /** Quotes as this package's errors do, which differs from {@code strconv}: only ASCII is shown as it is. */
    static String quote(CharSequence text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (byte b : GoString.of(text).toByteArray()) {
            if (b < ' ') {
                quoted.append("\\x").append(HexFormat.of().toHexDigits(b));
            } else {
                quoted.append(b == '"' || b == '\\' ? "\\" : "").append((char) b);
            }
        }
        return quoted.append('"').toString();
    }

    static boolean isDigit(String text, int index) {
        return index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9';
    }

    static int endOfDigits(String text, int from) {
        int end = from;
        while (isDigit(text, end)) {
            end++;
        }
        return end;
    }
}
