package dev.goslice.port.outside;

import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

/** Runs generated JUnit classes, and prints a line for each test as soon as it has ended. */
final class SuiteRunner {
    static final String PREFIX = "verdict: ";

    private SuiteRunner() {}

    public static void main(String[] classNames) throws ReflectiveOperationException {
        PrintStream out = System.out;
        for (String name : classNames) {
            Constructor<?> constructor = Class.forName(name).getDeclaredConstructor();
            constructor.setAccessible(true);
            List<Method> tests = Arrays.stream(constructor.getDeclaringClass().getDeclaredMethods())
                    .filter(method -> method.isAnnotationPresent(Test.class))
                    .sorted(Comparator.comparing(
                            method -> method.getAnnotation(Order.class).value()))
                    .toList();
            for (Method test : tests) {
                out.println("\n" + PREFIX + verdict(constructor.newInstance(), test));
            }
        }
        System.exit(0);
    }

    private static String verdict(Object suite, Method test) throws IllegalAccessException {
        test.setAccessible(true);
        try {
            test.invoke(suite);
            return "PASSED " + test.getName();
        } catch (InvocationTargetException e) {
            String message = String.valueOf(e.getCause().getMessage());
            boolean apart = e.getCause() instanceof TestAbortedException || message.contains("not translated");
            return (apart ? "APART " : "FAILED ") + test.getName() + ": " + Outside.brief(message);
        }
    }
}
