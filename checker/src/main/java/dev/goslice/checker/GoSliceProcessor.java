package dev.goslice.checker;

import com.google.auto.service.AutoService;
import com.sun.source.util.JavacTask;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/**
 * Does the plugin's work with a {@code Filer} in hand, which summaries and the class-file pass need. It is not declared
 * incremental to Gradle, since a finding or a capacity in one class can depend on a method body in any other.
 */
@AutoService(Processor.class)
public final class GoSliceProcessor extends AbstractProcessor {
    private static final String OPTION_PREFIX = "goslice.";

    private final Set<String> givenOptions = new HashSet<>();
    private final Host host = new Host();

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        Map<String, String> settings = new HashMap<>();
        for (Map.Entry<String, String> option : environment.getOptions().entrySet()) {
            if (option.getKey().startsWith(OPTION_PREFIX)) {
                givenOptions.add(option.getKey());
                settings.put(option.getKey().substring(OPTION_PREFIX.length()), option.getValue());
            }
        }
        JavacTask task = Host.taskOf(environment);
        if (task == null) {
            environment
                    .getMessager()
                    .printMessage(
                            Diagnostic.Kind.MANDATORY_WARNING,
                            "goslice cannot run in this compiler, so nothing is checked and capacities can differ from"
                                    + " Go's. Build with javac; in an editor, use 'goslice lsp'.");
            return;
        }
        TaskClaim.claim(task);
        task.addTaskListener(new BuildListener(task, settings, new BuildOutput(environment)));
        if (host.isGradle()) {
            task.addTaskListener(new GradleStamp(environment));
        }
    }

    /** Misspelt options are claimed too, so that our error, which lists the valid ones, is the only message. */
    @Override
    public Set<String> getSupportedOptions() {
        return givenOptions;
    }

    /**
     * javac starts a processor whether or not its annotations occur. But it takes options for misspelt unless it has
     * also called the processor that they are for.
     */
    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return !givenOptions.isEmpty()
                ? Set.of("*")
                : Set.of(
                        "dev.goslice.CheckReturnValue",
                        "dev.goslice.Length",
                        "dev.goslice.Pointer",
                        "dev.goslice.Unsigned",
                        "dev.goslice.WordSized");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    /**
     * Claiming our annotations keeps {@code -Xlint:processing} quiet. But once all annotations are claimed javac calls
     * no further processor, so we claim only when there is none.
     */
    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        return givenOptions.isEmpty() && !annotations.isEmpty() && host.hasOneProcessor();
    }
}
