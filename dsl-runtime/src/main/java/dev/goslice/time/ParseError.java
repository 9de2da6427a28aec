package dev.goslice.time;

import dev.goslice.AbstractError;
import dev.goslice.GoName;
import dev.goslice.GoString;

/** Go's {@code time.ParseError}: why a text is not a time in a layout. */
@GoName("time.ParseError")
public final class ParseError extends AbstractError {
    public GoString layout = GoString.EMPTY;
    public GoString value = GoString.EMPTY;

    /** The part of the layout that did not match. */
    public GoString layoutElem = GoString.EMPTY;

    /** The rest of the value, from where the match failed. */
    public GoString valueElem = GoString.EMPTY;

    /** If not empty, the end of the message, in place of {@link #layoutElem} and {@link #valueElem}. */
    public GoString message = GoString.EMPTY;

    /** One whose fields are all empty. */
    public ParseError() {}

    @Override
    public GoString error() {
        CharSequence reason = message.isEmpty()
                ? " as " + Latin1.quote(layout) + ": cannot parse " + Latin1.quote(valueElem) + " as "
                        + Latin1.quote(layoutElem)
                : message;
        return GoString.of("parsing time ").concat(Latin1.quote(value), reason);
    }
}
