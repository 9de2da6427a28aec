package dev.goslice.checker;

import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Makes Gradle recompile a module when a method body changes in a module that it uses. Gradle looks only at the
 * signatures on a class path, but findings and capacities depend on the bodies too. So each compilation adds an empty
 * annotation type under {@code META-INF}, named after a digest of everything else that it wrote. It has source
 * retention: Gradle cannot tell which classes use such a type, and recompiles them all when it changes.
 */
final class GradleStamp implements TaskListener {
    private final ProcessingEnvironment environment;
    private final ClassFiles written;

    /** Add it after the listener that finishes the class files. */
    GradleStamp(ProcessingEnvironment environment) {
        this.environment = environment;
        written = new ClassFiles(environment);
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.GENERATE) {
            written.add(event);
        } else if (event.getKind() == TaskEvent.Kind.COMPILATION) {
            try {
                Set<Path> files = outputs();
                if (!files.isEmpty()) {
                    writeAnnotation("META-INF/goslice/Bodies" + digest(files));
                }
            } catch (IOException | NoSuchAlgorithmException | RuntimeException e) {
                environment
                        .getMessager()
                        .printMessage(
                                Diagnostic.Kind.NOTE,
                                "[goslice] Gradle may not recompile the modules that use this one, because of " + e);
            }
        }
    }

    private Set<Path> outputs() throws IOException {
        Set<Path> files = new TreeSet<>();
        for (List<TypeElement> classes : written.byFile()) {
            for (Path classFile : written.paths(classes)) {
                String name = classFile.getFileName().toString();
                files.add(classFile);
                files.add(classFile.resolveSibling(name.replace(ClassFiles.EXTENSION, Sidecars.EXTENSION)));
            }
        }
        files.removeIf(Files::notExists);
        return files;
    }

    private static String digest(Set<Path> files) throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (Path file : files) {
            digest.update(Files.readAllBytes(file));
        }
        return HexFormat.of().formatHex(digest.digest(), 0, 16);
    }

    private void writeAnnotation(String name) throws IOException {
        ClassWriter writer = new ClassWriter(0);
        int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_ANNOTATION | Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT;
        writer.visit(
                Opcodes.V17, access, name, null, "java/lang/Object", new String[] {"java/lang/annotation/Annotation"});
        AnnotationVisitor retention = writer.visitAnnotation("Ljava/lang/annotation/Retention;", true);
        retention.visitEnum("value", "Ljava/lang/annotation/RetentionPolicy;", "SOURCE");
        retention.visitEnd();
        try (OutputStream out = environment
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", name + ClassFiles.EXTENSION)
                .openOutputStream()) {
            out.write(writer.toByteArray());
        }
    }
}
