package dev.goslice.port.front;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Symbol;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The running Go program that type-checks the packages. Their files and symbols can be read until it is closed. */
public final class Loader implements AutoCloseable, GoPackage.Source {
    /** What the translation is for. */
    public enum Purpose {
        PORT,
        PORT_WITH_TESTS,
        /** The result is only checked and never run, so most of the standard library is not needed. */
        CHECK
    }

    /** What to load, as {@code go build} would be told in that folder. */
    public record Request(
            Path folder, List<String> patterns, String tags, Purpose purpose, Map<String, String> environment) {}

    private final Process process;
    private final Writer requests;
    private final BufferedReader answers;
    private final Map<String, GoPackage> packages = new LinkedHashMap<>();
    private final Tables tables = new Tables(packages);

    private Loader(Process process) {
        this.process = process;
        requests = process.outputWriter(StandardCharsets.UTF_8);
        answers = process.inputReader(StandardCharsets.UTF_8);
    }

    /**
     * Starts the loader and loads the packages. Function bodies are skipped in the dependencies that {@code bodiless}
     * lists, where a path that ends in a slash covers all packages below it. For {@link Purpose#CHECK} they are also
     * skipped in every standard package that is not in {@code worthChecking}.
     */
    public static Loader load(
            Request request, List<String> bodiless, List<String> worthChecking, Consumer<String> progress) {
        Loader loader = start(request, progress);
        try {
            progress.accept("loading Go packages");
            loader.readPackages(loader.ask(Map.of(
                    "Op",
                    "load",
                    "Patterns",
                    request.patterns,
                    "Tags",
                    request.tags,
                    "Tests",
                    request.purpose == Purpose.PORT_WITH_TESTS,
                    "OnlyWithBodies",
                    request.purpose == Purpose.CHECK ? worthChecking : List.of(),
                    "Bodiless",
                    bodiless)));
            return loader;
        } catch (RuntimeException e) {
            loader.close();
            throw e;
        }
    }

    private static Loader start(Request request, Consumer<String> progress) {
        try {
            ProcessBuilder builder = new ProcessBuilder(
                            LoaderProgram.executable(request.folder, progress).toString())
                    .directory(request.folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT);
            builder.environment().putAll(request.environment);
            return new Loader(builder.start());
        } catch (IOException e) {
            throw new LoadException("the Go loader could not be started: " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LoadException("interrupted", e);
        }
    }

    private void readPackages(JsonObject answer) {
        if (answer.has("error")) {
            throw new LoadException(answer.get("error").getAsString());
        }
        List<JsonObject> listed = Json.objects(answer, "packages");
        for (JsonObject each : listed) {
            GoPackage.Listing listing = new GoPackage.Listing(
                    Json.text(each, "path"),
                    Json.text(each, "name"),
                    Json.flag(each, "standard"),
                    Json.flag(each, "named"),
                    Json.flag(each, "bodiless"),
                    Json.list(each, "files", file -> Path.of(file.getAsString())),
                    Json.list(each, "faults", fault -> fault.getAsString()),
                    Json.objects(each, "members").stream()
                            .map(member -> new GoPackage.Member(
                                    Json.text(member, "name"), Symbol.Kind.valueOf(Json.text(member, "kind"))))
                            .toList(),
                    Json.list(
                            each,
                            "initializers",
                            place -> new GoPackage.Initializer(
                                    place.getAsJsonArray().get(0).getAsInt(),
                                    place.getAsJsonArray().get(1).getAsInt())));
            packages.put(listing.path(), new GoPackage(listing, this));
        }
        for (JsonObject each : listed) {
            tables.packageAt(Json.text(each, "path"))
                    .imports()
                    .addAll(Json.list(each, "imports", path -> tables.packageAt(path.getAsString())));
        }
    }

    /** The packages that the patterns named. */
    public List<GoPackage> named() {
        return packages.values().stream().filter(each -> each.listing().named()).toList();
    }

    @Override
    public GoFile file(GoPackage owner, int number) {
        return new Trees(tables)
                .file(owner, number, ask(Map.of("Op", "file", "Package", owner.path(), "File", number)));
    }

    @Override
    public Optional<Symbol> lookup(GoPackage owner, String name) {
        JsonObject answer = ask(Map.of("Op", "lookup", "Package", owner.path(), "Name", name));
        return Optional.ofNullable(answer.get("symbol")).map(tables::symbol);
    }

    private JsonObject ask(Map<String, ?> request) {
        try {
            requests.write(new Gson().toJson(request) + "\n");
            requests.flush();
            String line = answers.readLine();
            if (line == null) {
                throw new LoadException("the Go loader stopped unexpectedly");
            }
            JsonObject answer = Json.parse(line);
            tables.add(answer);
            return answer;
        } catch (IOException e) {
            throw new LoadException("the Go loader stopped unexpectedly: " + e, e);
        }
    }

    @Override
    public void close() {
        process.destroy();
    }
}
