package dev.goslice.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Span;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Does what each StaleAppend of the corpus advises, until the checker is quiet. The program must then print what it
 * would if every append, insert and delete worked on a copy.
 */
class FollowedAdviceTest {
    private static final Pattern APPEND = Pattern.compile("([A-Z]\\w*\\.)?append\\w*");
    private static final Pattern SHIFT = Pattern.compile("Slices\\.(insert|delete|compact|replace)\\w*");
    private static final int ROUNDS = 4;

    @TempDir
    Path folder;

    @Test
    void followingTheAdviceMendsTheProgram() throws IOException, ReflectiveOperationException {
        List<JavaFileObject> mended = mended(bugs());
        List<JavaFileObject> copying = new ArrayList<>();
        for (JavaFileObject bug : bugs()) {
            copying.add(wrap(bug, copiesOfEveryOperand(bug)));
        }

        assertEquals(84, mended.size());
        Map<String, String> wanted = outputs(copying, folder.resolve("copying"));
        outputs(mended, folder.resolve("mended"))
                .forEach((name, output) -> assertEquals(wanted.get(name), output, name));
    }

    /** The programs that the advice leaves with no finding. Advice to rewrite a loop comes with no edit to apply. */
    private static List<JavaFileObject> mended(List<JavaFileObject> bugs) {
        List<JavaFileObject> mended = new ArrayList<>();
        List<JavaFileObject> open = bugs;
        for (int round = 0; round < ROUNDS && !open.isEmpty(); round++) {
            Javac.Run run = Javac.check(open);
            assertEquals(List.of(), run.errors());
            List<JavaFileObject> edited = new ArrayList<>();
            for (JavaFileObject program : open) {
                Set<Edit.Wrap> advice = adviceFor(program, run.result().findings());
                if (!advice.isEmpty()) {
                    edited.add(wrap(program, advice));
                } else if (round > 0 && run.found(program).isEmpty()) {
                    mended.add(program);
                }
            }
            open = edited;
        }
        assertEquals(List.of(), open, "the advice never ends");
        return mended;
    }

    private static Set<Edit.Wrap> adviceFor(JavaFileObject program, List<Finding> findings) {
        Set<Edit.Wrap> advice = new LinkedHashSet<>();
        for (Finding finding : findings) {
            if (finding.span().file().equals(program.toUri())
                    && !finding.fixes().isEmpty()
                    && finding.fixes().get(0).edits().get(0) instanceof Edit.Wrap wrap) {
                advice.add(wrap);
            }
        }
        return advice;
    }

    private static Set<Edit.Wrap> copiesOfEveryOperand(JavaFileObject program) throws IOException {
        JavacTask task = (JavacTask)
                ToolProvider.getSystemJavaCompiler().getTask(null, null, null, null, null, List.of(program));
        CompilationUnitTree unit = task.parse().iterator().next();
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        Set<Edit.Wrap> copies = new LinkedHashSet<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
                String method = call.getMethodSelect().toString();
                if (APPEND.matcher(method).matches()) {
                    copy(call.getArguments().get(0), "clip");
                } else if (SHIFT.matcher(method).matches()) {
                    copy(call.getArguments().get(0), "clone");
                } else if (call.getMethodSelect() instanceof MemberSelectTree select
                        && APPEND.matcher(select.getIdentifier()).matches()) {
                    copy(select.getExpression(), "clip");
                }
                return super.visitMethodInvocation(call, nothing);
            }

            @Override
            public Void visitMemberReference(MemberReferenceTree reference, Void nothing) {
                if (APPEND.matcher(reference.getName()).matches()) {
                    copy(reference.getQualifierExpression(), "clip");
                }
                return null;
            }

            private void copy(Tree operand, String function) {
                int start = (int) positions.getStartPosition(unit, operand);
                int end = (int) positions.getEndPosition(unit, operand);
                copies.add(new Edit.Wrap(new Span(program.toUri(), start, end), function));
            }
        }.scan(unit, null);
        return copies;
    }

    private static JavaFileObject wrap(JavaFileObject program, Set<Edit.Wrap> edits) {
        NavigableMap<Integer, String> insertions = new TreeMap<>();
        for (Edit.Wrap edit : edits) {
            insertions.merge(edit.expression().start(), "Slices." + edit.function() + "(", String::concat);
            insertions.merge(edit.expression().end(), ")", String::concat);
        }
        StringBuilder text = new StringBuilder(Javac.text(program));
        insertions.descendingMap().forEach(text::insert);
        return Javac.source(nameOf(program), text.toString());
    }

    private static Map<String, String> outputs(List<JavaFileObject> programs, Path classes)
            throws IOException, ReflectiveOperationException {
        List<String> options = List.of("-proc:none", "-cp", Javac.RUNTIME.toString(), "-d", classes.toString());
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        assertTrue(
                ToolProvider.getSystemJavaCompiler()
                        .getTask(null, null, messages, options, null, programs)
                        .call(),
                () -> messages.getDiagnostics().toString());
        Map<String, String> outputs = new TreeMap<>();
        PrintStream console = System.out;
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            for (JavaFileObject program : programs) {
                ByteArrayOutputStream output = new ByteArrayOutputStream();
                System.setOut(new PrintStream(output, true, UTF_8));
                try {
                    loader.loadClass(nameOf(program))
                            .getMethod("main", String[].class)
                            .invoke(null, (Object) new String[0]);
                } catch (InvocationTargetException e) {
                    System.out.println(e.getCause());
                }
                outputs.put(nameOf(program), output.toString(UTF_8));
            }
        } finally {
            System.setOut(console);
        }
        return outputs;
    }

    private static List<JavaFileObject> bugs() throws IOException {
        try (Stream<Path> files = Files.walk(Javac.ROOT.resolve("testing/corpus/StaleAppend"))) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .filter(file -> file.getParent().getParent().endsWith("bugs"))
                    .sorted()
                    .map(Javac::read)
                    .toList();
        }
    }

    private static String nameOf(JavaFileObject program) {
        return program.getName().replace(".java", "");
    }
}
