package dev.goslice.cli.compile;

/** Follows a compilation, and can end it by throwing a {@link java.util.concurrent.CancellationException}. */
@FunctionalInterface
public interface Monitor {
    Monitor NONE = (started, files) -> {};

    /** Called often, with the number of files whose analysis has started. */
    void progress(int started, int files);
}
