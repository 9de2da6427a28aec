package dev.goslice.cli.report;

import dev.goslice.cli.compile.Monitor;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Shows how far a long run has come: on one line that is kept up to date on a terminal, and now and then in a log. */
public final class Progress implements Monitor, AutoCloseable {
    private static final Duration TERMINAL_DELAY = Duration.ofSeconds(2);
    private static final Duration TERMINAL_INTERVAL = Duration.ofMillis(100);
    private static final Duration LOG_INTERVAL = Duration.ofSeconds(5);
    private static final String ERASE_LINE = "\r\033[K";

    private final Output output;
    private final LongSupplier nanoTime;
    private long due;
    private boolean shown;

    public Progress(Output output) {
        this(output, System::nanoTime);
    }

    Progress(Output output, LongSupplier nanoTime) {
        this.output = output;
        this.nanoTime = nanoTime;
        due = nanoTime.getAsLong() + (output.isTerminal() ? TERMINAL_DELAY : LOG_INTERVAL).toNanos();
    }

    @Override
    public void progress(int started, int files) {
        if (files > 1) {
            step(started == 0 ? "reading " + files + " files" : "checking file " + started + " of " + files);
        }
    }

    /** Shows what is being done, unless the run has only just begun or the last message is too recent. */
    public void step(String doing) {
        long now = nanoTime.getAsLong();
        if (now - due < 0) {
            return;
        }
        due = now + (output.isTerminal() ? TERMINAL_INTERVAL : LOG_INTERVAL).toNanos();
        shown = true;
        String text = "goslice: " + doing;
        output.stream().print(output.isTerminal() ? ERASE_LINE + text : text + System.lineSeparator());
        output.stream().flush();
    }

    @Override
    public void close() {
        if (shown && output.isTerminal()) {
            output.stream().print(ERASE_LINE);
            output.stream().flush();
        }
    }
}
