package dev.goslice.benchmarks.translated;

import dev.goslice.testing.B;
import dev.goslice.testing.Testing;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** Runs translated benchmarks in a JVM of their package's own, and prints the time of each as Go would. */
public final class Runner {
    static final String RESULT = "result: ";

    /** How often each benchmark runs. The last time counts. */
    private static final int TURNS = Integer.getInteger("turns", 1);

    private Runner() {}

    /** The first argument lists the classes of test code, and the others name benchmarks as Go does. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        LiveHeap.watchIfAsked();
        List<Method> functions = new ArrayList<>();
        for (String name : arguments[0].split(",")) {
            functions.addAll(List.of(Class.forName(name).getMethods()));
        }
        for (String name : List.of(arguments).subList(1, arguments.length)) {
            String[] parts = name.split("/", 2);
            Method function = functions.stream()
                    .filter(each -> each.getName().equalsIgnoreCase(parts[0]))
                    .findFirst()
                    .orElseThrow();
            System.setProperty("goslice.test.bench", parts.length > 1 ? parts[1] : "");
            double last = 0;
            for (int turn = 0; turn < TURNS; turn++) {
                last = Testing.benchmark(b -> call(function, b));
            }
            System.out.println(RESULT + name + " 1 " + last + " ns/op");
        }
        System.exit(0);
    }

    private static void call(Method function, B b) {
        try {
            function.invoke(null, b);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e.getCause());
        }
    }
}
