package dev.goslice.checker;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A random program over slices of ints, with branches, loops, helpers, static fields and a list that keeps slices.
 * Every appended value is new, and nothing else writes to an element.
 *
 * @param methods the last is the entry; each may call those before it
 */
record RandomProgram(List<Method> methods) {
    static final List<String> LOCALS = List.of("a", "b", "c");
    static final List<String> FIELDS = List.of("f", "g");
    static final String PARAMETER = "p";

    record Method(List<Statement> body, String result) {}

    /** A way to get a slice from a variable, or from nothing. */
    enum Form {
        SAME("%s"),
        APPEND("append(%s, next++)"),
        EMPTIED("%s.to(0)"),
        CLIP("Slices.clip(%s)"),
        CLONE("Slices.clone(%s)"),
        NIL("nil(INT)"),
        LITERAL("ints(next++, next++)"),
        RESERVED("make(INT, 0, 4)");

        private final String pattern;

        Form(String pattern) {
            this.pattern = pattern;
        }
    }

    sealed interface Statement {}

    record Assign(String target, Form form, String source) implements Statement {}

    record Call(String target, int method, String argument) implements Statement {}

    record Pop(String variable) implements Statement {}

    record Shift(String variable) implements Statement {}

    record Print(String variable) implements Statement {}

    record Keep(String variable) implements Statement {}

    record Branch(List<Statement> then, List<Statement> otherwise) implements Statement {}

    record Repeat(List<Statement> body) implements Statement {}

    static RandomProgram generate(Random random) {
        List<Method> methods = new ArrayList<>();
        int helpers = random.nextInt(3);
        for (int i = 0; i <= helpers; i++) {
            List<Statement> body = new ArrayList<>();
            for (String local : LOCALS) {
                boolean fromCaller = i < helpers && random.nextBoolean();
                body.add(new Assign(local, fromCaller ? Form.SAME : Form.values()[5 + random.nextInt(3)], PARAMETER));
            }
            body.addAll(block(random, i, i < helpers ? 4 : 10, 2));
            if (i > 0) {
                // A helper that never runs could not be judged.
                int position = LOCALS.size() + random.nextInt(body.size() - LOCALS.size() + 1);
                body.add(position, new Call(variable(random), i - 1, variable(random)));
            }
            if (i == helpers) {
                LOCALS.forEach(local -> body.add(new Print(local)));
            }
            methods.add(new Method(body, variable(random)));
        }
        return new RandomProgram(methods);
    }

    private static List<Statement> block(Random random, int callable, int length, int depth) {
        List<Statement> block = new ArrayList<>();
        for (int i = 1 + length / 2 + random.nextInt(length / 2 + 1); i > 0; i--) {
            String target = variable(random);
            int choice = random.nextInt(depth == 0 ? 20 : 24);
            block.add(
                    switch (choice) {
                        case 0, 1, 2, 3, 4 -> new Assign(target, Form.APPEND, target);
                        case 5, 6, 7 -> new Assign(target, Form.APPEND, variable(random));
                        case 8, 9, 10, 11 ->
                            new Assign(target, Form.values()[random.nextInt(Form.values().length)], variable(random));
                        case 12 -> new Pop(target);
                        case 13 -> new Shift(target);
                        case 14, 15 -> new Print(target);
                        case 16 -> new Keep(target);
                        case 17, 18, 19 ->
                            callable == 0
                                    ? new Print(target)
                                    : new Call(target, random.nextInt(callable), variable(random));
                        case 20, 21 ->
                            new Branch(block(random, callable, 2, depth - 1), block(random, callable, 1, depth - 1));
                        default -> new Repeat(block(random, callable, 3, depth - 1));
                    });
        }
        return block;
    }

    private static String variable(Random random) {
        List<String> names = random.nextInt(4) == 0 ? FIELDS : LOCALS;
        return names.get(random.nextInt(names.size()));
    }

    /** The members of a class. Each result is measured, so that no append counts as discarded. */
    String java() {
        StringBuilder out = new StringBuilder("""
                static final Random dice = new Random();
                static long next, total;
                private static LongSlice f = nil(INT), g = make(INT, 0, 4);
                private static final List<LongSlice> kept = new ArrayList<>();
                """);
        for (int i = 0; i < methods.size(); i++) {
            boolean entry = i == methods.size() - 1;
            out.append(
                    entry
                            ? "public static void main(String[] args) {"
                            : "private static LongSlice h" + i + "(LongSlice p) {");
            out.append("\nLongSlice a, b, c;\n");
            write(methods.get(i).body(), 0, out);
            out.append(
                            entry
                                    ? "println(f, g, kept);"
                                    : "return " + methods.get(i).result() + ";")
                    .append("\n}\n");
        }
        return out.toString();
    }

    private static void write(List<Statement> block, int depth, StringBuilder out) {
        for (Statement statement : block) {
            if (statement instanceof Assign assign) {
                String value = assign.form().pattern.formatted(assign.source());
                out.append("%1$s = %2$s; total += len(%1$s);".formatted(assign.target(), value));
            } else if (statement instanceof Call call) {
                out.append("%1$s = h%2$d(%3$s); total += len(%1$s);"
                        .formatted(call.target(), call.method(), call.argument()));
            } else if (statement instanceof Pop pop) {
                out.append("if (len(%1$s) > 0) %1$s = %1$s.to(len(%1$s) - 1);".formatted(pop.variable()));
            } else if (statement instanceof Shift shift) {
                out.append("if (len(%1$s) > 0) %1$s = %1$s.from(1);".formatted(shift.variable()));
            } else if (statement instanceof Print print) {
                out.append("println(%s);".formatted(print.variable()));
            } else if (statement instanceof Keep keep) {
                out.append("kept.add(%s);".formatted(keep.variable()));
            } else if (statement instanceof Branch branch) {
                out.append("if (dice.nextBoolean()) {\n");
                write(branch.then(), depth, out);
                out.append("} else {\n");
                write(branch.otherwise(), depth, out);
                out.append('}');
            } else {
                out.append("for (int i%1$d = dice.nextInt(5); i%1$d > 0; i%1$d--) {\n".formatted(depth));
                write(((Repeat) statement).body(), depth + 1, out);
                out.append('}');
            }
            out.append('\n');
        }
    }
}
