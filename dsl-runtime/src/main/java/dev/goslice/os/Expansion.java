package dev.goslice.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.goslice.GoString;
import dev.goslice.Strings;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces references to variables, written as in a shell. */
final class Expansion {
    /** A dollar sign before a brace, a name of one special character, or a word. Any other is just text. */
    private static final Pattern REFERENCE = Pattern.compile("\\$(?:\\{|[*#$@!?\\-0-9]|\\w+)");

    private Expansion() {}

    static GoString expand(GoString s, Function<GoString, GoString> mapping) {
        // One character for each byte, so that positions in the two agree.
        String text = new String(s.toByteArray(), ISO_8859_1);
        int lastBrace = text.lastIndexOf('}');
        Matcher reference = REFERENCE.matcher(text);
        Strings.Builder out = new Strings.Builder();
        int done = 0;
        while (reference.find(done)) {
            out.writeString(s.slice(done, reference.start()));
            done = reference.end();
            GoString name = s.slice(reference.start() + 1, done);
            if (name.is("{")) {
                // Empty braces are dropped, and so is an opening one that nothing closes.
                boolean closed = done <= lastBrace;
                name = closed ? s.slice(done, text.indexOf('}', done)) : GoString.EMPTY;
                done += closed ? name.len() + 1 : 0;
            }
            if (!name.isEmpty()) {
                out.writeString(mapping.apply(name));
            }
        }
        return out.string().concat(s.from(done));
    }
}
