// Each error should name its own field, but below the third level siblings share the last slot of the path.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SchemaErrorPaths {
    static class Field {
        String name;
        String kind;
        long value;
        GoSlice<Field> children;

        Field(String name, String kind, long value, GoSlice<Field> children) {
            this.name = name;
            this.kind = kind;
            this.value = value;
            this.children = children;
        }
    }

    static class Problem {
        GoSlice<String> path;
        String reason;

        Problem(GoSlice<String> path, String reason) {
            this.path = path;
            this.reason = reason;
        }
    }

    static class Validator {
        StructSlice<Problem> problems = nil(struct(Problem.class));
        GoSlice<String> skipped = nil(STRING);
        long checked;

        void fail(GoSlice<String> path, String reason) {
            problems = append(problems, new Problem(path, reason));
        }

        void visit(Field f, GoSlice<String> parent) {
            if (Strings.hasPrefix(f.name, "x-")) {
                skipped = append(skipped, f.name);
                return;
            }
            GoSlice<String> path = append(parent, f.name); // want: StaleAppend
            checked++;
            switch (f.kind) {
                case "object" -> {
                    if (len(f.children) == 0) {
                        fail(path, "empty");
                        return;
                    }
                    for (Field child : f.children) {
                        visit(child, path); // want: StaleAppend
                    }
                }
                case "port" -> {
                    if (f.value < 1 || f.value > 65535) {
                        fail(path, "out of range");
                    }
                }
                case "count" -> {
                    if (f.value < 0) {
                        fail(path, "negative");
                    }
                }
                default -> fail(path, "unknown kind");
            }
        }
    }

    public static void main(String[] args) {
        GoSlice<Field> listen = sliceOf(pointerTo(Field.class),
                new Field("http", "port", 70000, nil(pointerTo(Field.class))),
                new Field("x-note", "count", 0, nil(pointerTo(Field.class))),
                new Field("backlog", "count", 5, nil(pointerTo(Field.class))));
        Field server = new Field("server", "object", 0, listen);
        Field spec = new Field("spec", "object", 0, sliceOf(pointerTo(Field.class), server));
        Validator v = new Validator();
        v.visit(new Field("root", "object", 0, sliceOf(pointerTo(Field.class), spec)), nil(STRING));
        for (Problem p : v.problems) {
            println(Strings.join(p.path, "."), p.reason);
        }
        println(v.checked, v.skipped);
    }
}
