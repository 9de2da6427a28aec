package dev.goslice;

import static dev.goslice.Go.BYTE;
import static dev.goslice.Go.nil;
import static dev.goslice.Go.string;
import static dev.goslice.TextNotation.escape;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.goslice.replay.Recording;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes the calls that {@code testing/oracle/text} recorded, and gathers those whose results differ from Go's. */
abstract class CallReplay {
    private final Map<String, Method> methods = new HashMap<>();
    private final Map<String, List<String>> mismatches = new TreeMap<>();

    /** The slice of bytes that was returned last. */
    ByteSlice held = nil(BYTE);

    /** The reader, writer or other object that was returned last. */
    Object made = new Object();

    record Call(String name, List<String> arguments, List<String> results) {}

    static List<Call> calls(String recording) throws IOException {
        List<Call> calls = new ArrayList<>();
        for (List<String> fields : Recording.rows("text/" + recording + ".tsv.gz")) {
            int arrow = fields.indexOf("=>");
            String name = Character.toLowerCase(fields.get(0).charAt(0))
                    + fields.get(0).substring(1);
            calls.add(new Call(name, fields.subList(1, arrow), fields.subList(arrow + 1, fields.size())));
        }
        assertFalse(calls.isEmpty());
        return calls;
    }

    List<String> invoke(Class<?> owner, @Nullable Object receiver, Call call) throws ReflectiveOperationException {
        Method method = methods.computeIfAbsent(owner + call.name(), key -> find(owner, call.name()));
        Object[] arguments = arguments(method, call.arguments());
        ByteSlice base = arguments.length > 0 && arguments[0] instanceof ByteSlice first ? first : nil(BYTE);

        List<String> shown = new ArrayList<>();
        try {
            Object returned = method.invoke(receiver, arguments);
            if (method.getReturnType() != void.class) {
                for (Object result : TextNotation.results(returned)) {
                    shown.add(TextNotation.show(result, base));
                    held = result instanceof ByteSlice bytes ? bytes : held;
                    made = TextNotation.isObject(result) ? result : made;
                }
            }
            if (!base.isNil()) {
                shown.add(escape(string(base.to(base.cap()))));
            }
        } catch (InvocationTargetException e) {
            GoPanic panic = GoPanic.behind(e.getCause());
            shown.add(panic != null ? "panic " + panic.getMessage() : "" + e.getCause());
        }
        return shown;
    }

    /** The overload that takes Go's types, or the one whose first parameter is named after a colon. */
    private static Method find(Class<?> owner, String name) {
        String[] parts = name.split(":");
        Method found = Arrays.stream(owner.getMethods())
                .filter(each -> each.getName().equalsIgnoreCase(parts[0]) && each.getDeclaringClass() != Object.class)
                .filter(each -> parts.length == 1
                        || each.getParameterTypes()[0].getSimpleName().equals(parts[1]))
                .filter(each -> !each.toString().matches(".*(Stream[,)]|byte\\[]|write\\(int).*"))
                .min(Comparator.comparing(Method::toString))
                .orElseThrow(() -> new AssertionError(owner + " has no " + name));
        found.setAccessible(true);
        return found;
    }

    private static Object[] arguments(Method method, List<String> texts) {
        Type[] types = method.getGenericParameterTypes();
        if (method.isVarArgs() && types[0] instanceof Class<?> array && array != Object[].class && types.length == 1) {
            Object all = Array.newInstance(array.getComponentType(), texts.size());
            for (int i = 0; i < texts.size(); i++) {
                Array.set(all, i, TextNotation.read(texts.get(i), array.getComponentType()));
            }
            return new Object[] {all};
        }
        Object[] arguments = new Object[types.length];
        Arrays.setAll(arguments, i -> TextNotation.read(texts.get(i), types[i]));
        return arguments;
    }

    void compare(Call call, List<String> results) {
        if (!results.equals(call.results())) {
            mismatches
                    .computeIfAbsent(call.name(), name -> new ArrayList<>())
                    .add(call.name() + call.arguments() + "\n     Go: " + call.results() + "\n   here: " + results);
        }
    }

    void assertNoMismatches() {
        StringBuilder report = new StringBuilder();
        mismatches.forEach((name, calls) -> {
            report.append("\n" + calls.size() + " calls of " + name + " differ, such as");
            calls.stream().limit(3).forEach(call -> report.append("\n " + call));
        });
        assertEquals("", report.toString());
    }
}
