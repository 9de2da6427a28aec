package dev.goslice;

import org.jspecify.annotations.Nullable;

/** The errors that hold others. They and their fields have Go's names, which {@code %T} and {@code %#v} show. */
final class WrappingErrors {
    private WrappingErrors() {}

    /** Made by {@link Fmt#errorf} with one {@code %w}. */
    @GoName("fmt.wrapError")
    static final class One extends AbstractError implements Errors.Wrapper {
        private final GoString msg;
        private final @Nullable GoError err;

        One(GoString message, @Nullable GoError cause) {
            this.msg = message;
            this.err = cause;
        }

        @Override
        public GoString error() {
            return msg;
        }

        @Override
        public @Nullable GoError unwrap() {
            return err;
        }
    }

    /** Made by {@link Fmt#errorf} with more than one {@code %w}, however many of their operands were errors. */
    @GoName("fmt.wrapErrors")
    static final class Several extends AbstractError implements Errors.Joined {
        private final GoString msg;
        private final GoSlice<GoError> errs;

        Several(GoString message, GoSlice<GoError> causes) {
            this.msg = message;
            this.errs = causes;
        }

        @Override
        public GoString error() {
            return msg;
        }

        @Override
        public GoSlice<GoError> unwrapAll() {
            return errs;
        }
    }

    /** Made by {@link Errors#join}. */
    @GoName("errors.joinError")
    static final class Join extends AbstractError implements Errors.Joined {
        private final GoSlice<GoError> errs;

        Join(GoSlice<GoError> causes) {
            this.errs = causes;
        }

        @Override
        public GoString error() {
            Appender text = new Appender();
            for (int i = 0; i < errs.len; i++) {
                text.put(i == 0 ? "" : "\n");
                text.put(errs.get(i).error());
            }
            return text.toGoString();
        }

        @Override
        public GoSlice<GoError> unwrapAll() {
            return errs;
        }
    }
}
