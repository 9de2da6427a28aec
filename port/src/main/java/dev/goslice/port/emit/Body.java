package dev.goslice.port.emit;

import dev.goslice.Builtin;
import dev.goslice.port.decide.Intervals;
import dev.goslice.port.decide.Variables;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.Node;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import dev.goslice.port.java.Marks;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The writing of one method or initial value: its text so far, and the writers of each kind of construct. */
final class Body {
    /** Lines that each begin with a line break, and whether Java thinks that control can reach their end. */
    record Block(String text, boolean completes) {
        /** What follows {@code else}. A block that is one if statement needs no braces. */
        String asElse(boolean isOneIf) {
            return isOneIf && !text.isEmpty() && Marks.lines(text).get(0).startsWith("if (")
                    ? text.substring(1)
                    : toString();
        }

        @Override
        public String toString() {
            return Marks.block(text);
        }
    }

    /** How an expression with statements in it begins. */
    static final String INLINE = "switch (0) ";

    final Pass pass;
    final Types types;
    final Descriptors descriptors;
    final JavaClass target;
    final GoFile file;
    final Node declaration;
    final Variables variables;
    final Intervals intervals;
    final Layout layout;
    final Scope scope;
    final Constants constants = new Constants(this);
    final Conversions conversions = new Conversions(this);
    final Expressions expressions = new Expressions(this);
    final Operators operators = new Operators(this);
    final Places places = new Places(this);
    final CompositeLiterals literals = new CompositeLiterals(this);
    final Calls calls = new Calls(this);
    final LibraryCalls libraryCalls = new LibraryCalls(this);
    final Builtins builtins = new Builtins(this);
    final Results results = new Results(this);
    final Functions functions = new Functions(this);
    final Statements statements = new Statements(this);
    final Assignments assignments = new Assignments(this);
    final Loops loops = new Loops(this);
    final Ranges ranges = new Ranges(this);
    final Switches switches = new Switches(this);
    final Jumps jumps = new Jumps(this);
    final Gotos gotos = new Gotos(this);
    final Deferrals deferrals = new Deferrals(this);

    /** Whether a case runs on into the next, which javac must be told is meant. */
    boolean fallsThrough;

    private StringBuilder out = new StringBuilder();
    private Frame function;
    private int goLine;

    Body(Pass pass, JavaClass target, GoFile file, Node declaration) {
        this.pass = pass;
        this.target = target;
        this.file = file;
        this.declaration = declaration;
        types = pass.types;
        descriptors = pass.descriptors;
        variables = new Variables(declaration);
        intervals = pass.known.intervals(declaration);
        layout = new Layout(file, pass.known.number(file));
        scope = new Scope(this, declaration);
        function = new Frame(declaration, List.of(), JavaType.VOID);
        goLine = declaration.span().line();
    }

    /** The innermost Go function. */
    Frame function() {
        return function;
    }

    <T> T inFunction(Frame inner, Supplier<T> code) {
        Frame outer = function;
        int outerLine = goLine;
        function = inner;
        try {
            return scope.lambda(code);
        } finally {
            function = outer;
            goLine = outerLine;
        }
    }

    /** Says which Go code the next lines come from. */
    void at(Node node) {
        goLine = node.span().line();
    }

    String origin() {
        return Marks.origin(pass.known.number(file), goLine);
    }

    void line(String text) {
        out.append('\n').append(origin()).append(text);
    }

    /** Adds text as it is: lines that were captured, or the end of the last line. */
    void append(String text) {
        out.append(text);
    }

    /** The lines that the code writes, in the same Java scope. */
    Block capture(BooleanSupplier code) {
        StringBuilder outer = out;
        int outerLine = goLine;
        out = new StringBuilder();
        try {
            boolean completes = code.getAsBoolean();
            return new Block(out.toString(), completes);
        } finally {
            out = outer;
            goLine = outerLine;
        }
    }

    /** The lines that the code writes, as a Java block. */
    Block block(BooleanSupplier code) {
        return scope.block(() -> capture(code));
    }

    /** A value, and the lines that must run before it. */
    record Prepared(String lines, Code value) {}

    Prepared prepare(Supplier<Code> code) {
        Code[] value = new Code[1];
        Block lines = capture(() -> (value[0] = code.get()) != null);
        return new Prepared(lines.text, value[0]);
    }

    /** A value for a place where no statement can go. Only a switch lets Java put statements into an expression. */
    Code inline(Supplier<Code> code) {
        Prepared prepared = scope.block(() -> {
            Prepared first = prepare(code);
            // javac takes "yield (" for a call.
            boolean ambiguous =
                    !first.lines.isEmpty() && first.value.standalone().text().startsWith("(");
            Prepared named = prepare(() -> ambiguous
                    ? scope.temporary(
                            "value", first.value, first.value.type().unboxed().text())
                    : first.value);
            return new Prepared(first.lines + named.lines, named.value);
        });
        if (prepared.lines.isEmpty()) {
            return prepared.value;
        }
        Code value = prepared.value.standalone();
        String rule = "\ndefault -> " + Marks.block(prepared.lines + "\nyield " + value + ";");
        return Code.of(INLINE + Marks.block(rule), Code.LOOSEST, value.type())
                .in(value.range())
                .with(value.traits() & Code.FRESH);
    }

    /** Reports a place, and gives the error to throw there. */
    Code untranslated(Node node, String reason) {
        pass.report(file, node.span().line(), reason);
        return error(node, reason);
    }

    Code error(Node node, String reason) {
        String place = file.path().getFileName() + ":" + node.span().line() + ": " + reason;
        return Api.call(Builtin.class, "untranslated", JavaType.of(Error.class), Literals.string(place));
    }

    /** Reports the statement at hand. */
    void report(String reason) {
        pass.report(file, goLine, reason);
    }

    /** The Go text of a node, as comment lines. */
    String quoted(Node node) {
        return Layout.commented(
                file.text(node.span()).lines().map(line -> " " + line.strip()).toList());
    }

    /** Why a declaration or statement was given up. A fault of the translator's own costs no more than that. */
    static String reason(RuntimeException failure) {
        if (failure instanceof Untranslatable) {
            return String.valueOf(failure.getMessage());
        }
        StackTraceElement[] trace = failure.getStackTrace();
        for (StackTraceElement element : trace) {
            if (element.getClassName().startsWith(Body.class.getPackageName())) {
                return "a fault in goslice (" + failure + " in " + element.getFileName() + ":" + element.getLineNumber()
                        + ")";
            }
        }
        return "a fault in goslice (" + failure + ")";
    }
}
