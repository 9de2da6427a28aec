package dev.goslice.checker;

import com.google.auto.service.AutoService;
import com.sun.source.util.JavacTask;
import java.lang.reflect.Field;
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
import org.jspecify.annotations.Nullable;

/** Does the plugin's work with a {@code Filer} in hand, which sidecars and the class-file pass need. */
@AutoService(Processor.class)
public final class GoSliceProcessor extends AbstractProcessor {
    private static final String OPTION_PREFIX = "goslice.";

    private final Set<String> givenOptions = new HashSet<>();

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
        JavacTask task = taskOf(environment);
        if (task == null) {
            environment
                    .getMessager()
                    .printMessage(
                            Diagnostic.Kind.NOTE,
                            "goslice needs javac's own processing environment, which this compiler does not give. Build"
                                    + " with javac, or use 'goslice check' and, in the editor, 'goslice lsp'.");
            return;
        }
        TaskClaim.claim(task);
        task.addTaskListener(new BuildListener(task, settings, new BuildOutput(environment)));
    }

    /** Gradle wraps the environment, and keeps the real one in a field. */
    private static @Nullable JavacTask taskOf(ProcessingEnvironment environment) {
        try {
            return JavacTask.instance(environment);
        } catch (IllegalArgumentException | LinkageError notJavacs) {
            try {
                Field delegate = environment.getClass().getDeclaredField("delegate");
                delegate.setAccessible(true);
                return delegate.get(environment) instanceof ProcessingEnvironment inner ? taskOf(inner) : null;
            } catch (ReflectiveOperationException | RuntimeException notWrapped) {
                return null;
            }
        }
    }

    /** Misspelt options are claimed too, so that our error, which lists the valid ones, is the only message. */
    @Override
    public Set<String> getSupportedOptions() {
        return givenOptions;
    }

    /**
     * javac starts a processor whether or not its annotations occur, and claiming ours keeps {@code -Xlint} quiet. But
     * it credits options only to a processor that it has called.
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

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        return givenOptions.isEmpty();
    }
}
