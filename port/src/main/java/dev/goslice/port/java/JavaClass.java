package dev.goslice.port.java;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A top-level class whose members are added in any order. */
public final class JavaClass {
    /** The order of a class's members. */
    public enum Section {
        CONSTANTS,
        FIELDS,
        CONSTRUCTORS,
        METHODS,
        SUPPORT
    }

    /** The text begins with a line break. A member that is {@code close} needs no empty line before it. */
    private record Member(Section section, long order, String text, boolean close) {}

    private final ClassName name;
    private final List<Member> members = new ArrayList<>();
    private final Set<String> methods = new HashSet<>(Identifiers.OBJECT_METHODS);
    private final Set<String> fields = new HashSet<>();
    private final Set<String> nested = new HashSet<>();
    private String preamble = "";
    private String header = "";

    public JavaClass(ClassName name) {
        this.name = name;
    }

    public ClassName name() {
        return name;
    }

    /** Adds a comment above the package declaration, such as a licence, unless it is there already. */
    public void addPreamble(String text) {
        preamble += preamble.contains(text) ? "" : text;
    }

    /** Sets all that stands between the imports and the opening brace. */
    public void setHeader(String text) {
        header = text;
    }

    public void add(Section section, long order, String text) {
        members.add(new Member(section, order, text, false));
    }

    public void addClose(Section section, long order, String text) {
        members.add(new Member(section, order, text, true));
    }

    /** The names of its own and inherited methods, nested classes' too, which hide imported ones. */
    public Set<String> methods() {
        return methods;
    }

    public Set<String> fields() {
        return fields;
    }

    public Set<String> nested() {
        return nested;
    }

    String preamble() {
        return preamble;
    }

    String text() {
        StringBuilder body = new StringBuilder();
        members.sort(Comparator.comparing(Member::section).thenComparingLong(Member::order));
        Member previous = null;
        for (Member member : members) {
            if (previous != null && !(member.close && previous.section == member.section)) {
                body.append('\n');
            }
            body.append(member.text);
            previous = member;
        }
        return header + " " + Marks.block(body.toString());
    }
}
