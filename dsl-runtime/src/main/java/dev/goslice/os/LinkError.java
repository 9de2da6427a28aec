package dev.goslice.os;

import dev.goslice.AbstractError;
import dev.goslice.Errors;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoString;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Go's {@code os.LinkError}: what went wrong in an operation on two names. */
@GoName("os.LinkError")
public final class LinkError extends AbstractError implements Errors.Wrapper {
    /** The operation, such as {@code rename}. */
    public GoString op = GoString.EMPTY;

    /** The first name. */
    public GoString old = GoString.EMPTY;

    /** The second name, which Go calls {@code New}. */
    public GoString goNew = GoString.EMPTY;

    /** The cause. */
    public @Nullable GoError err;

    /** The zero value. */
    public LinkError() {}

    LinkError(String op, CharSequence from, CharSequence to, GoError err) {
        this.op = GoString.of(op);
        old = GoString.of(from);
        goNew = GoString.of(to);
        this.err = err;
    }

    @Override
    public GoString error() {
        return op.concat(" ", old, " ", goNew, ": ", Objects.requireNonNull(err).error());
    }

    @Override
    public @Nullable GoError unwrap() {
        return err;
    }
}
