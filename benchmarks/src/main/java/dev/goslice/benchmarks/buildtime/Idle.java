package dev.goslice.benchmarks.buildtime;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** A plugin and processor that does nothing: the floor under any that does something. */
@SupportedAnnotationTypes("*")
public final class Idle extends AbstractProcessor implements Plugin, TaskListener {
    /** Makes a folder that serves as a processor path with this class alone on it. */
    static Path install(Path folder) throws IOException {
        Path file = folder.resolve(Idle.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        try (InputStream content = Idle.class.getResourceAsStream("Idle.class")) {
            Files.copy(content, file);
        }
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Plugin.class.getName()), Idle.class.getName());
        Files.writeString(services.resolve("javax.annotation.processing.Processor"), Idle.class.getName());
        return folder;
    }

    @Override
    public String getName() {
        return "idle";
    }

    @Override
    public boolean autoStart() {
        return true;
    }

    @Override
    public void init(JavacTask task, String... arguments) {
        task.addTaskListener(this);
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        return false;
    }
}
