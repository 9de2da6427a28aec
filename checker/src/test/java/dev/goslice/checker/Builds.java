package dev.goslice.checker;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs javac as a build does, with the checker on the processor path and nothing else set up. */
abstract class Builds {
    Path folder;
    Path classes;

    record Build(boolean succeeded, String output) {
        long count(String text) {
            return output.lines().filter(line -> line.contains(text)).count();
        }
    }

    @BeforeEach
    void createFolders(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectories(temporary.resolve("my project"));
        classes = Files.createDirectories(folder.resolve("classes"));
    }

    String write(String name, String members) throws IOException {
        return Files.writeString(folder.resolve(name + ".java"), Javac.text(Javac.classWith(name, members)))
                .toString();
    }

    List<String> options() {
        return List.of(
                "-d", classes.toString(),
                "-cp", Javac.RUNTIME + File.pathSeparator + classes,
                "-processorpath", Javac.locationOf(GoSlicePlugin.class).toString());
    }

    Build javac(String... arguments) {
        List<String> all = new ArrayList<>(options());
        all.addAll(List.of(arguments));
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        int status = ToolProvider.findFirst("javac").orElseThrow().run(writer, writer, all.toArray(String[]::new));
        return new Build(status == 0, output.toString());
    }
}
