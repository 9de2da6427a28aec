package dev.goslice.port.emit;

import dev.goslice.port.go.Callee;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaClass.Section;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import dev.goslice.port.java.Marks;
import dev.goslice.testing.Testing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The JUnit class that runs a package's tests, and those of its examples that say what they print. */
final class TestSuites {
    private static final String JUNIT = "org.junit.jupiter.api";
    private static final Pattern OUTPUT = Pattern.compile("(?is)\\s*(unordered )?output:(.*)");

    private final Pass pass;

    TestSuites(Pass pass) {
        this.pass = pass;
    }

    void write(GoPackage owner) {
        List<String> tests = new ArrayList<>();
        for (GoFile file : owner.files()) {
            for (Node declaration : file.declarations()) {
                if (file.isTest() && declaration.is(Node.Kind.FUNC_DECL) && !declaration.has("Recv")) {
                    test(file, declaration).ifPresent(tests::add);
                }
            }
        }
        if (tests.isEmpty()) {
            return;
        }
        ClassName name = pass.naming.newClass(
                List.of(owner, JUNIT), pass.naming.javaPackage(owner), pass.naming.stem(owner) + "Test");
        pass.suites.put(name, owner);
        JavaClass target = pass.javaClass(name);
        target.setHeader("\n/** Runs the Go tests and examples of " + Literals.javadocLine(owner.path()) + ". */\n@"
                + new ClassName(JUNIT, "TestMethodOrder") + "(" + new ClassName(JUNIT, "MethodOrderer")
                + ".OrderAnnotation.class)\nclass " + name.simple());
        // Go runs tests in the order of the source and examples last, and some rely on that.
        tests.sort(Comparator.comparing(test -> test.startsWith("\nvoid example")));
        for (int i = 0; i < tests.size(); i++) {
            target.add(
                    Section.METHODS,
                    i,
                    "\n@" + new ClassName(JUNIT, "Test") + "\n@" + new ClassName(JUNIT, "Order") + "(" + (i + 1) + ")"
                            + tests.get(i));
        }
        JavaType status = JavaType.of(Testing.Status.class);
        target.add(
                Section.SUPPORT,
                0,
                "\nprivate static void report(" + JavaType.of(Testing.Outcome.class) + " outcome) "
                        + Marks.block("\n" + new ClassName(JUNIT, "Assumptions") + ".assumeFalse(outcome.status() == "
                                + status + ".SKIPPED, outcome.log());" + "\n" + new ClassName(JUNIT, "Assertions")
                                + ".assertTrue(outcome.status() == " + status + ".PASSED, outcome.log());"));
    }

    private Optional<String> test(GoFile file, Node declaration) {
        Symbol symbol = declaration.get("Name").symbol();
        String name = symbol.name();
        if (name.equals("TestMain")) {
            pass.report(file, declaration.span().line(), "TestMain is translated, but JUnit does not run it");
            return Optional.empty();
        }
        boolean isTest = name.matches("Test(\\P{Ll}.*)?");
        Optional<Matcher> output = name.matches("Example(\\P{Ll}.*)?") ? output(file, declaration) : Optional.empty();
        if (!isTest && output.isEmpty()) {
            return Optional.empty();
        }
        String method = pass.members.function(new Callee(symbol, List.of(), null), null);
        String call = pass.home(symbol) + "." + method;
        Code outcome = output.map(found -> Api.call(
                        Testing.class,
                        "example",
                        JavaType.OBJECT,
                        "() -> " + call + "()",
                        Literals.string(found.group(2).strip()),
                        found.group(1) != null))
                .orElseGet(() ->
                        Api.call(Testing.class, "run", JavaType.OBJECT, Literals.string(name), "t -> " + call + "(t)"));
        return Optional.of("\nvoid " + method + "() " + Marks.block("\nreport(" + outcome + ");"));
    }

    /** What an example's last comment says that it prints. */
    private static Optional<Matcher> output(GoFile file, Node example) {
        List<String> lines = new ArrayList<>();
        int line = 0;
        for (GoFile.Comment comment :
                file.comments(example.span().start(), example.span().end())) {
            if (comment.span().line() > line + 1) {
                lines.clear();
            }
            line = comment.span().endLine();
            String text = comment.text().startsWith("//")
                    ? comment.text().replaceFirst("^// ?", "")
                    : comment.text().substring(2, comment.text().length() - 2);
            text.lines().map(String::stripTrailing).forEach(lines::add);
            if (text.isEmpty()) {
                lines.add("");
            }
        }
        return Optional.of(OUTPUT.matcher(String.join("\n", lines).replaceAll("\n{3,}", "\n\n")))
                .filter(Matcher::matches);
    }
}
