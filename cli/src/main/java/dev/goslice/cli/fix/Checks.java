package dev.goslice.cli.fix;

import static java.util.Objects.requireNonNull;

import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.compile.Report;
import dev.goslice.cli.source.SourceFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The latest report on each file while fixes are being tried. To save time only the files that changed are checked again,
 * so the reports on the others can be out of date until {@link #settle}.
 */
final class Checks {
    private final Function<List<SourceFile>, Report> checker;
    private final Map<Path, FileReport> latest = new LinkedHashMap<>();
    private Report whole;
    private boolean upToDate = true;
    private boolean savesTime = true;

    Checks(Report first, Function<List<SourceFile>, Report> checker) {
        this.checker = checker;
        whole = first;
        remember(first);
    }

    List<FileReport> files() {
        return List.copyOf(latest.values());
    }

    FileReport of(Path path) {
        return requireNonNull(latest.get(path));
    }

    /** Checks these texts in the place of the earlier ones. */
    void update(List<SourceFile> texts) {
        List<SourceFile> changed = texts.stream()
                .filter(text -> !text.equals(of(text.path()).file()))
                .toList();
        if (changed.isEmpty()) {
            return;
        }
        // With most files changed the rest cost little more, and this check may then be the last.
        if (savesTime && changed.size() <= latest.size() / 2) {
            remember(checker.apply(changed));
            upToDate = false;
        } else {
            checkAll(changed);
        }
    }

    /** Makes every report exact, now and from now on. Tells whether that took another check. */
    boolean settle() {
        savesTime = false;
        if (upToDate) {
            return false;
        }
        checkAll(List.of());
        return true;
    }

    /** The last check that covered every file. */
    Report whole() {
        return whole;
    }

    private void checkAll(List<SourceFile> changed) {
        Map<Path, SourceFile> texts = new LinkedHashMap<>();
        latest.forEach((path, report) -> texts.put(path, report.file()));
        changed.forEach(text -> texts.put(text.path(), text));
        whole = checker.apply(List.copyOf(texts.values()));
        remember(whole);
        upToDate = true;
    }

    private void remember(Report report) {
        report.files().forEach(file -> latest.put(file.file().path(), file));
    }
}
