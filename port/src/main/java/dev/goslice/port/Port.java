package dev.goslice.port;

import dev.goslice.port.emit.Translation;
import dev.goslice.port.emit.Translator;
import dev.goslice.port.front.LoadException;
import dev.goslice.port.front.Loader;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.library.Library;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Loads Go packages and translates them. */
public final class Port {
    private static final int MOST_FAULTS_SHOWN = 10;

    /** Trees are walked by recursion, and generated Go has deep ones. The memory is only reserved. */
    private static final long STACK_BYTES = 1L << 29;

    private Port() {}

    /** @throws LoadException if there is no usable Go, or the packages are missing or do not compile */
    public static Translation translate(Loader.Request request, String javaPackage, Consumer<String> progress) {
        try (Loader loader = load(request, progress)) {
            return translate(loader.named(), javaPackage, request.purpose() != Loader.Purpose.CHECK, progress);
        }
    }

    public static Loader load(Loader.Request request, Consumer<String> progress) {
        return Loader.load(request, Library.BODILESS, Library.WORTH_CHECKING, progress);
    }

    /** Translates some of the packages of a loader that is still open, to be run or only to be checked. */
    public static Translation translate(
            List<GoPackage> packages, String javaPackage, boolean toRun, Consumer<String> progress) {
        List<String> faults = GoPackage.withImports(packages).stream()
                .flatMap(each -> each.listing().faults().stream())
                .distinct()
                .limit(MOST_FAULTS_SHOWN)
                .toList();
        if (!faults.isEmpty()) {
            throw new LoadException("the Go code does not compile:\n" + String.join("\n", faults));
        }
        List<GoPackage> withCode = packages.stream()
                .filter(each -> !each.listing().files().isEmpty())
                .toList();
        if (withCode.isEmpty()) {
            throw new LoadException("the arguments name no Go files");
        }
        return onLargeStack(() -> Translator.translate(withCode, javaPackage, toRun, progress));
    }

    private static <T> T onLargeStack(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, task -> new Thread(null, task, "port", STACK_BYTES).start())
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof LoadException cause ? cause : e;
        }
    }
}
