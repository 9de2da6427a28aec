package dev.goslice.checker;

import com.google.auto.service.AutoService;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import java.util.Map;

/** Starts with javac from the processor path, and checks the compilation unless the processor takes it over. */
@AutoService(Plugin.class)
public final class GoSlicePlugin implements Plugin {
    @Override
    public String getName() {
        return "goslice";
    }

    @Override
    public boolean autoStart() {
        return true;
    }

    @Override
    public void init(JavacTask task, String... arguments) {
        if (!TaskClaim.release(task)) {
            if (arguments.length > 0) {
                TaskClaim.offerArguments(task, String.join(" ", arguments));
            }
            task.addTaskListener(new BuildListener(task, Map.of(), null));
        }
    }
}
