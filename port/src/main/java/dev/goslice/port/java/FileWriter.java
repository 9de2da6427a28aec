package dev.goslice.port.java;

import dev.goslice.Go;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a class's text into a file by resolving its {@link Marks}: chooses the imports, and indents. */
public final class FileWriter {
    private static final ClassName GO = ClassName.of(Go.class);
    private static final Set<String> BUILT_IN = Stream.<Member>concat(
                    Arrays.stream(Go.class.getMethods()), Arrays.stream(Go.class.getFields()))
            .map(Member::getName)
            .collect(Collectors.toSet());

    /** A method or constant after a class's name, as opposed to a nested class. */
    private static final Pattern STATIC_MEMBER = Pattern.compile("\\.(?!class\\b)([a-z]|[A-Z][A-Z_\\d]+\\b)");

    private static final Pattern DECLARATION = Pattern.compile("(?m)^[a-z]");

    private final JavaClass source;
    private final Map<String, Boolean> mayBeVariable = new HashMap<>();
    private final Collection<JavaClass> functionClasses;
    private final Map<String, ClassName> simpleNames = new HashMap<>();
    private final Set<ClassName> uses = new LinkedHashSet<>();
    private final Set<String> staticImports = new TreeSet<>();
    private final Set<String> imports = new TreeSet<>();
    private final Set<String> neighbours;

    /**
     * @param neighbours the simple names of the classes in the same package
     * @param functionClasses those among them whose static members may be imported
     */
    public FileWriter(JavaClass source, Set<String> neighbours, Collection<JavaClass> functionClasses) {
        this.source = source;
        this.neighbours = neighbours;
        this.functionClasses = functionClasses;
    }

    public JavaFile write() {
        List<JavaFile.Origin> origins = new ArrayList<>();
        String body = resolve(source.text(), origins);
        if (mayBeVariable.containsValue(true)) {
            body = DECLARATION.matcher(body).replaceFirst("@SuppressWarnings(\"static\") $0");
        }
        StringBuilder head = new StringBuilder(source.preamble());
        head.append("package ").append(source.name().javaPackage()).append(";\n");
        head.append(staticImports.isEmpty() ? "" : "\n");
        staticImports.forEach(name -> head.append("import static ").append(name).append(".*;\n"));
        head.append(imports.isEmpty() ? "" : "\n");
        imports.forEach(name -> head.append("import ").append(name).append(";\n"));
        int headLines = (int) head.chars().filter(c -> c == '\n').count();
        origins.addAll(0, Collections.nCopies(headLines, JavaFile.Origin.NONE));
        return new JavaFile(source.name(), head + body + "\n", uses, origins);
    }

    private String resolve(String marked, List<JavaFile.Origin> origins) {
        StringBuilder out = new StringBuilder(marked.length());
        JavaFile.Origin origin = JavaFile.Origin.NONE;
        int depth = 0;
        int owed = 0;
        for (int i = 0; i < marked.length(); i++) {
            char c = marked.charAt(i);
            if (c == Marks.INDENT || c == Marks.OUTDENT) {
                depth += c == Marks.INDENT ? 1 : -1;
            } else if (c == '\n') {
                out.append(c);
                origins.add(origin);
                owed = depth;
            } else {
                int end = c > Marks.ORIGIN ? i : marked.indexOf(Marks.END, i);
                if (c == Marks.ORIGIN) {
                    String[] place = marked.substring(i + 1, end).split(":");
                    origin = new JavaFile.Origin(Integer.parseInt(place[0]), Integer.parseInt(place[1]));
                } else {
                    for (; owed > 0; owed--) {
                        out.append("    ");
                    }
                    if (end == i) {
                        out.append(c);
                    } else {
                        String target = marked.substring(i + 1, end);
                        boolean selects = STATIC_MEMBER
                                .matcher(marked)
                                .region(end + 1, marked.length())
                                .lookingAt();
                        out.append(
                                c != Marks.CLASS
                                        ? member(c, target)
                                        : selects
                                                ? qualifier(ClassName.parse(target))
                                                : className(ClassName.parse(target)));
                    }
                }
                i = end;
            }
        }
        origins.add(origin);
        return out.toString();
    }

    private String member(char kind, String target) {
        int split = target.indexOf('#');
        ClassName owner = ClassName.parse(target.substring(0, split));
        String member = target.substring(split + 1);
        if (owner.equals(source.name())) {
            return member;
        }
        Predicate<JavaClass> declares =
                each -> (kind == Marks.STATIC_METHOD ? each.methods() : each.fields()).contains(member);
        // A name that both the library and the package have would be ambiguous.
        boolean importable = owner.equals(GO)
                ? functionClasses.stream().noneMatch(declares)
                : !BUILT_IN.contains(member)
                        && functionClasses.stream().anyMatch(each -> each.name().equals(owner));
        if (importable && !declares.test(source)) {
            uses.add(owner);
            staticImports.add(owner.qualified());
            return member;
        }
        return qualifier(owner) + "." + member;
    }

    /**
     * How to write a class before one of its static members. A variable such as {@code port} would hide the package of
     * that name there, so the class is then written as a cast of null.
     */
    private String qualifier(ClassName name) {
        String written = className(name);
        boolean hidden = written.contains(".")
                && mayBeVariable.computeIfAbsent(
                        written.substring(0, written.indexOf('.')),
                        root -> Pattern.compile(" " + Pattern.quote(root) + "( =| :| ->|[;,)])|\\("
                                        + Pattern.quote(root) + "[,) ]")
                                .matcher(source.text())
                                .find());
        return hidden ? "((" + written + ") null)" : written;
    }

    private String className(ClassName name) {
        uses.add(name);
        boolean near = name.javaPackage().equals(source.name().javaPackage());
        // A field would be taken for the class in "Name.member".
        boolean taken = source.nested().contains(name.simple())
                || !near
                        && (neighbours.contains(name.simple())
                                || source.fields().contains(name.simple())
                                || functionClasses.stream()
                                        .anyMatch(each -> each.fields().contains(name.simple())));
        if (taken || !simpleNames.computeIfAbsent(name.simple(), key -> name).equals(name)) {
            return name.qualified();
        }
        if (!near && !name.javaPackage().equals("java.lang")) {
            imports.add(name.qualified());
        }
        return name.simple();
    }
}
