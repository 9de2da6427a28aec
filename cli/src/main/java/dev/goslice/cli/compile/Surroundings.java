package dev.goslice.cli.compile;

import dev.goslice.checker.ClassSummary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The classes that a compilation can use without compiling them: their stubs, and the summaries of their methods. */
final class Surroundings {
    record Stub(String className, Outline outline) {}

    private final Map<String, List<Stub>> stubsByPackage = new HashMap<>();
    private final Map<String, ClassSummary> summaries = new HashMap<>();

    void add(Stub stub, Map<String, ClassSummary> summariesOfFile) {
        String name = stub.className();
        stubsByPackage
                .computeIfAbsent(name.substring(0, Math.max(0, name.lastIndexOf('.'))), key -> new ArrayList<>())
                .add(stub);
        if (summariesOfFile.containsKey(name)) {
            summaries.put(name, summariesOfFile.get(name));
        }
    }

    List<Stub> stubsIn(String packageName) {
        return stubsByPackage.getOrDefault(packageName, List.of());
    }

    Map<String, ClassSummary> summaries() {
        return summaries;
    }
}
