package dev.goslice.io.fs;

import dev.goslice.AbstractError;
import dev.goslice.Errors;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoString;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Go's {@code fs.PathError}, which is also {@code os.PathError}: what went wrong, doing what, to which file. */
@GoName("fs.PathError")
public final class PathError extends AbstractError implements Errors.Wrapper {
    /** The operation, such as {@code open}. */
    public GoString op = GoString.EMPTY;

    /** The file, as the caller named it. */
    public GoString path = GoString.EMPTY;

    /** The cause. */
    public @Nullable GoError err;

    /** The zero value. */
    public PathError() {}

    /** An error with all its fields. */
    public PathError(CharSequence op, CharSequence path, @Nullable GoError err) {
        this.op = GoString.of(op);
        this.path = GoString.of(path);
        this.err = err;
    }

    @Override
    public GoString error() {
        return op.concat(" ", path, ": ", Objects.requireNonNull(err).error());
    }

    @Override
    public @Nullable GoError unwrap() {
        return err;
    }
}
