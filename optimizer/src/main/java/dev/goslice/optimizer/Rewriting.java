package dev.goslice.optimizer;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * The pass over one compilation, which can start on a second thread while javac is still writing classes. That changes
 * no result. Call every method on javac's thread: the two take turns with the {@link Pass}, and javac waits only at
 * the end.
 */
public final class Rewriting {
    private static final String UNFINISHED = "not every class was rewritten, so capacities may differ from Go's: ";

    private final Originals originals;
    private final Pass pass;
    private final List<Path> unread = new ArrayList<>();

    /** The second thread's turns, latest first. */
    private final Deque<Future<?>> turns = new ArrayDeque<>();

    /** The thread ends when idle, since a compilation that is abandoned tells nobody. */
    private final ExecutorService thread =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());

    public Rewriting(ClassLookup libraries) {
        this(libraries, true);
    }

    Rewriting(ClassLookup libraries, boolean reuseHeaders) {
        originals = new Originals(libraries);
        pass = new Pass(originals, reuseHeaders);
    }

    /** Takes class files that javac has finished, each with all the others of its top-level class. */
    public void add(List<Path> classFiles) {
        unread.addAll(classFiles);
    }

    /** Starts on what has been added. {@code isToCome} tells by internal name whether javac has yet to write a class. */
    public void workAhead(Predicate<String> isToCome) {
        boolean busy = !turns.isEmpty() && !turns.element().isDone();
        if (busy || unread.isEmpty() || pass.hasGivenUp()) {
            return;
        }
        try {
            originals.fetchMissed(isToCome);
        } catch (RuntimeException unreadable) {
            // The same lookup is made again by finish, which reports it.
            return;
        }
        List<Path> classFiles = List.copyOf(unread);
        unread.clear();
        turns.push(thread.submit(() -> {
            pass.read(classFiles);
            pass.rewriteAhead();
        }));
    }

    /** Waits for the second thread, so that other tools have the class files to themselves until {@link #finish}. */
    public void pause() {
        try {
            awaitTurns();
        } catch (ExecutionException reportedByFinish) {
            return;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Rewrites what is left. Each class file is replaced atomically.
     *
     * @return a note for each class that had to be left alone, or one about a runtime that does not fit
     */
    public List<String> finish() {
        try {
            awaitTurns();
            // Another tool may have changed them since they were read.
            unread.addAll(pass.dropWaiting());
            pass.read(unread);
            return pass.rewriteRest(thread);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            return List.of(UNFINISHED + e);
        } catch (ExecutionException e) {
            return List.of(UNFINISHED + e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return List.of(UNFINISHED + e);
        } finally {
            thread.shutdown();
        }
    }

    private void awaitTurns() throws ExecutionException, InterruptedException {
        for (Future<?> turn : turns) {
            turn.get();
        }
    }
}
