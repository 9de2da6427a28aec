package dev.goslice.cli.lsp;

import dev.goslice.cli.compile.Monitor;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that compiles. It applies all pending notifications from the editor before it does any work, and
 * abandons work when more arrive, so no time goes to text that is already out of date. Edits come first, then the
 * editor's requests, and the files that an edit affects only once typing has paused.
 */
final class Worker implements AutoCloseable {
    private static final long PAUSE_MILLIS = 200;

    private final Publisher publisher;
    private final Thread thread = new Thread(this::work, "goslice-checker");
    private final Queue<Runnable> news = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> questions = new ConcurrentLinkedQueue<>();
    private final Semaphore arrivals = new Semaphore(0);
    private volatile boolean closed;

    private final Map<Path, Document> open = new HashMap<>();
    private @Nullable Project project;
    private @Nullable WorkDone pendingStart;
    private long lastNews;

    Worker(Publisher publisher) {
        this.publisher = publisher;
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** Starts afresh, with a check of everything. */
    void configure(List<Path> folders, Settings settings, WorkDone progress) {
        post(news, () -> {
            Project fresh = new Project(folders, settings, open, publisher);
            ifConfigured(Project::close);
            project = fresh;
            pendingStart = progress;
        });
    }

    void edit(Document document) {
        post(news, () -> {
            open.put(document.file().path(), document);
            ifConfigured(current -> current.edited(document.file().path()));
        });
    }

    void closeDocument(Path path) {
        post(news, () -> open.remove(path));
        touch(path);
    }

    void touch(Path path) {
        post(news, () -> ifConfigured(current -> current.touched(path)));
    }

    /** Answers once every edit so far has been checked, unless the future has been cancelled by then. */
    <T> CompletableFuture<T> ask(Function<Project, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        post(questions, () -> {
            try {
                if (!answer.isDone()) {
                    ifConfigured(current -> answer.complete(question.apply(current)));
                }
            } finally {
                answer.cancel(false);
            }
        });
        return answer;
    }

    private void post(Queue<Runnable> queue, Runnable task) {
        queue.add(task);
        arrivals.release();
    }

    private void ifConfigured(Consumer<Project> action) {
        if (project != null) {
            action.accept(project);
        }
    }

    private void work() {
        while (!closed) {
            try {
                step();
            } catch (CancellationException e) {
                continue;
            } catch (InterruptedException e) {
                return;
            } catch (RuntimeException | StackOverflowError | AssertionError e) {
                // javac itself can fail on half-typed code, and the next keystroke may well cure it.
                StringWriter trace = new StringWriter();
                e.printStackTrace(new PrintWriter(trace));
                publisher.log("a check failed: " + trace);
            }
        }
        ifConfigured(Project::close);
    }

    private void step() throws InterruptedException {
        arrivals.drainPermits();
        long quietFor = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastNews);
        if (!news.isEmpty()) {
            lastNews = System.nanoTime();
            news.remove().run();
        } else if (project != null && pendingStart != null) {
            try (WorkDone progress = pendingStart) {
                pendingStart = null;
                project.checkEverything(progress);
            }
        } else if (project != null && project.hasEdits()) {
            project.checkNext(until(() -> !news.isEmpty()));
        } else if (!questions.isEmpty()) {
            questions.remove().run();
        } else if (project == null || !project.hasBacklog()) {
            arrivals.tryAcquire(1, TimeUnit.MINUTES);
        } else if (quietFor < PAUSE_MILLIS) {
            arrivals.tryAcquire(PAUSE_MILLIS - quietFor, TimeUnit.MILLISECONDS);
        } else {
            project.checkNext(until(() -> !news.isEmpty() || !questions.isEmpty()));
        }
    }

    private Monitor until(BooleanSupplier outdated) {
        return (started, files) -> {
            if (closed || outdated.getAsBoolean()) {
                throw new CancellationException();
            }
        };
    }

    @Override
    public void close() {
        closed = true;
        arrivals.release();
    }
}
