package dev.goslice.checker.summary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Writes and reads the text of a sidecar, which docs/checker.md describes. */
public final class SidecarFormat {
    private static final String HEADER = "goslice-summary 2";
    private static final String FIRST_HEADER = "goslice-summary 1";

    private SidecarFormat() {}

    public static String write(ClassFacts facts) {
        StringBuilder out = new StringBuilder(HEADER).append('\n');
        writeAll(out, "exhausted", facts.exhaustedFields());
        writeAll(out, "closed", facts.closedFields());
        writeAll(out, "struct", facts.structClasses());
        writeAll(out, "pointer", facts.pointerClasses());
        for (Map.Entry<String, MethodSummary> method : facts.methods().entrySet()) {
            write(out, method.getKey(), method.getValue());
        }
        for (Evidence.Fact fact : Evidence.Fact.values()) {
            for (String subject : new TreeSet<>(facts.evidence().subjects(fact))) {
                for (String detail : facts.evidence().details(fact, subject)) {
                    out.append("fact ").append(fact).append(' ').append(subject);
                    out.append(" =").append(detail).append('\n');
                }
            }
        }
        for (Sketch sketch : facts.sketches().values()) {
            write(out, sketch);
        }
        return out.toString();
    }

    /** The lines of a sidecar on which the paths of its class's callers depend. */
    public static List<String> forCallers(String text) {
        return text.lines()
                .filter(line -> !line.startsWith("- ") && !line.startsWith("fact ") && !line.startsWith("sketch "))
                .toList();
    }

    private static void write(StringBuilder out, Sketch sketch) {
        out.append("sketch ").append(sketch.key).append(' ').append(sketch.parameterCount);
        out.append(' ').append(sketch.exported).append(' ').append(sketch.lambda);
        out.append(' ').append(sketch.name).append('\n');
        for (String overridden : sketch.overrides) {
            out.append("overrides ").append(overridden).append('\n');
        }
        for (int i = 0; i < sketch.actions.size(); i++) {
            Action action = sketch.actions.get(i);
            out.append("- ").append(action.kind()).append(" =").append(action.name());
            out.append(' ').append(action.flags());
            for (int operand : action.operands()) {
                out.append(' ').append(operand);
            }
            if (action.next().length != 1 || action.next()[0] != i + 1) {
                out.append(" >");
                for (int next : action.next()) {
                    out.append(' ').append(next);
                }
            }
            out.append('\n');
        }
    }

    private static void write(StringBuilder out, String key, MethodSummary method) {
        out.append("method ").append(key).append(' ').append(method.parameterCount());
        out.append(' ').append(method.wrapsAppend());
        out.append(' ').append(method.partial()).append('\n');
        writeAll(out, "stores", method.storedFields());
        for (Map.Entry<Integer, ParameterUse> use : method.parameterUses().entrySet()) {
            out.append("parameter ").append(use.getKey()).append('\n');
            writeAll(out, "reads", use.getValue().reads());
            writeAll(out, "writes", use.getValue().unseenWrites());
        }
        for (Trace trace : method.traces()) {
            out.append("trace ").append(trace.result()).append('\n');
            for (Step step : trace.steps()) {
                // Only a string constant can hold spaces or line ends.
                String name = step.kind() == Step.Kind.TEXT ? URLEncoder.encode(step.name(), UTF_8) : step.name();
                out.append(step.kind()).append(" =").append(name).append(' ').append(step.number());
                for (int operand : step.operands()) {
                    out.append(' ').append(operand);
                }
                out.append('\n');
            }
        }
    }

    private static void writeAll(StringBuilder out, String label, Set<String> keys) {
        for (String key : keys.size() < 2 ? keys : new TreeSet<>(keys)) {
            out.append(label).append(' ').append(key).append('\n');
        }
    }

    /** Throws {@link IllegalArgumentException}, with the cause, on text that is not a sidecar of a known version. */
    public static ClassFacts read(String text) {
        List<String> lines = text.lines().toList();
        if (lines.isEmpty() || !lines.get(0).equals(HEADER) && !lines.get(0).equals(FIRST_HEADER)) {
            throw new IllegalArgumentException("it does not start with '" + HEADER + "'; a newer goslice may read it");
        }
        Reader reader = new Reader();
        for (int i = 1; i < lines.size(); i++) {
            try {
                reader.read(lines.get(i).split(" ", -1));
            } catch (IllegalArgumentException | IndexOutOfBoundsException | UnsupportedOperationException e) {
                throw new IllegalArgumentException("line " + (i + 1) + " is damaged", e);
            }
        }
        for (Sketch sketch : reader.facts.sketches().values()) {
            checkPositions(sketch);
        }
        return reader.facts;
    }

    private static void checkPositions(Sketch sketch) {
        int count = sketch.actions.size();
        boolean whole = count > 0 && sketch.parameterCount <= count;
        for (Action action : sketch.actions) {
            for (int operand : action.operands()) {
                whole &= operand >= Action.NONE && operand < count;
            }
            for (int next : action.next()) {
                whole &= next >= 0 && next < count;
            }
        }
        if (!whole) {
            throw new IllegalArgumentException("the sketch of " + sketch.name + " is damaged");
        }
    }

    /** Each line adds to the method, parameter or trace that was opened last. */
    private static final class Reader {
        private final ClassFacts facts = ClassFacts.empty();
        private MethodSummary method = new MethodSummary(0, List.of(), true, Set.of(), false, Map.of());
        private ParameterUse use = new ParameterUse(Set.of(), Set.of());
        private Trace trace = new Trace(List.of(), -1);
        private @Nullable Sketch sketch;

        void read(String[] words) {
            switch (words[0]) {
                case "exhausted" -> facts.exhaustedFields().add(words[1]);
                case "fact" -> facts.evidence().add(Evidence.Fact.valueOf(words[1]), words[2], words[3].substring(1));
                case "closed" -> facts.closedFields().add(words[1]);
                case "sketch" -> {
                    String name = String.join(" ", Arrays.asList(words).subList(5, words.length));
                    sketch = new Sketch(
                            words[1],
                            name,
                            Integer.parseInt(words[2]),
                            Boolean.parseBoolean(words[3]),
                            Boolean.parseBoolean(words[4]));
                    facts.sketches().put(words[1], sketch);
                }
                case "overrides" -> openSketch().overrides.add(words[1]);
                case "-" ->
                    openSketch()
                            .actions
                            .add(readAction(words, openSketch().actions.size()));
                case "struct" -> facts.structClasses().add(words[1]);
                case "pointer" -> facts.pointerClasses().add(words[1]);
                case "method" -> {
                    method = new MethodSummary(
                            Integer.parseInt(words[2]),
                            new ArrayList<>(),
                            // The first format does not say whether paths were left out.
                            words.length < 5 || Boolean.parseBoolean(words[4]),
                            new TreeSet<>(),
                            Boolean.parseBoolean(words[3]),
                            new TreeMap<>());
                    facts.methods().put(words[1], method);
                }
                case "stores" -> method.storedFields().add(words[1]);
                case "parameter" -> {
                    use = new ParameterUse(new TreeSet<>(), new TreeSet<>());
                    method.parameterUses().put(Integer.parseInt(words[1]), use);
                }
                case "reads" -> use.reads().add(words[1]);
                case "writes" -> use.unseenWrites().add(words[1]);
                case "trace" -> {
                    trace = new Trace(new ArrayList<>(), Integer.parseInt(words[1]));
                    method.traces().add(trace);
                }
                default -> trace.steps().add(readStep(words));
            }
        }

        private Sketch openSketch() {
            if (sketch == null) {
                throw new IllegalArgumentException("no sketch is open");
            }
            return sketch;
        }

        private static Action readAction(String[] words, int position) {
            int arrow = Arrays.asList(words).indexOf(">");
            return new Action(
                    Action.Kind.valueOf(words[1]),
                    words[2].substring(1),
                    Integer.parseInt(words[3]),
                    numbers(words, 4, arrow < 0 ? words.length : arrow),
                    arrow < 0 ? new int[] {position + 1} : numbers(words, arrow + 1, words.length));
        }

        private static int[] numbers(String[] words, int from, int to) {
            int[] numbers = new int[to - from];
            for (int i = from; i < to; i++) {
                numbers[i - from] = Integer.parseInt(words[i]);
            }
            return numbers;
        }

        private static Step readStep(String[] words) {
            Step.Kind kind = Step.Kind.valueOf(words[0]);
            String name = words[1].substring(1);
            return new Step(
                    kind,
                    numbers(words, 3, words.length),
                    kind == Step.Kind.TEXT ? URLDecoder.decode(name, UTF_8) : name,
                    Long.parseLong(words[2]));
        }
    }
}
