package dev.goslice.optimizer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the decisions for {@code explain}. A build has no report, and so words none. */
final class Report {
    final List<Decision> decisions = new ArrayList<>();

    void add(Body body, Value at, String text) {
        String file = body.owner().sourceFile;
        decisions.add(new Decision(file == null ? body.owner().name + ".class" : file, at.line, text));
    }

    static String escapes(Sink sink) {
        Value at = sink.at();
        return "escapes to the heap: it is " + sink.why() + (at == null || at.line == 0 ? "" : " on line " + at.line);
    }

    static String nameOf(@Nullable Variable variable) {
        return variable == null || variable.name == null ? "the slice" : "'" + variable.name + "'";
    }
}
