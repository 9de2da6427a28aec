package dev.goslice.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.FixedArray;
import dev.goslice.GoMap;
import dev.goslice.GoSlice;
import dev.goslice.Ptr;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The table and the runtime's public methods keep in step. */
class CoverageTest {
    private static final String PACKAGE = Effects.RUNTIME_PACKAGE + ".";

    @Test
    void everyMethodOnSlicesMapsOrPointersHasARow() throws Exception {
        Set<String> missing = new TreeSet<>();
        List<Executable> members = publicMembers().stream()
                .filter(CoverageTest::touchesTrackedValues)
                .toList();
        for (Executable member : members) {
            if (Effects.of(owner(member), name(member), member.getParameterCount()) == null) {
                missing.add(owner(member) + "." + name(member));
            }
        }
        assertTrue(members.size() > 500, "found only " + members.size());
        assertEquals(Set.of(), missing);
    }

    @Test
    void everyRowNamesAMethod() throws Exception {
        Set<String> unmatched = new TreeSet<>();
        try (Stream<Path> tables = Files.list(Path.of("src/main/resources/dev/goslice/effects"))) {
            for (Path table :
                    tables.filter(file -> file.toString().endsWith(".effects")).toList()) {
                String owner = table.getFileName().toString().replace(".effects", "");
                Files.readAllLines(table).stream()
                        .filter(row -> !row.isBlank() && !row.startsWith("#"))
                        .forEach(row -> unmatched.add(owner + "." + row.split("[ /]")[0]));
            }
        }
        for (Executable member : publicMembers()) {
            unmatched.remove(Effects.tableOf(owner(member)) + "." + name(member));
        }
        // Inherited from Iterable.
        unmatched.remove("GoSlice.forEach");
        assertEquals(Set.of(), unmatched);
    }

    private static boolean touchesTrackedValues(Executable member) {
        List<Class<?>> types = new ArrayList<>(List.of(member.getParameterTypes()));
        types.add(member.getDeclaringClass());
        if (member instanceof Method method) {
            types.add(method.getReturnType());
        }
        return types.stream()
                .map(type -> type.isArray() ? type.getComponentType() : type)
                .anyMatch(CoverageTest::isTracked);
    }

    private static boolean isTracked(Class<?> type) {
        return GoSlice.class.isAssignableFrom(type)
                || type == GoMap.class
                || FixedArray.class.isAssignableFrom(type)
                || type == Ptr.class;
    }

    private static List<Executable> publicMembers() throws IOException, URISyntaxException, ClassNotFoundException {
        Path runtime = Path.of(GoSlice.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<Executable> members = new ArrayList<>();
        ModuleReference module = ModuleFinder.of(runtime).find("dev.goslice").orElseThrow();
        List<String> exported =
                module.descriptor().exports().stream().map(Exports::source).toList();
        try (ModuleReader reader = module.open()) {
            for (String file : reader.list()
                    .filter(name -> name.matches("dev/goslice/[\\w$/]+\\.class"))
                    .toList()) {
                Class<?> type = Class.forName(
                        file.replace(".class", "").replace('/', '.'), false, GoSlice.class.getClassLoader());
                if (Modifier.isPublic(type.getModifiers())
                        // Rewritten classes are analysed as they were before they called the hooks.
                        && !type.getName().equals(PACKAGE + "Hooks")
                        && exported.contains(type.getPackageName())) {
                    members.addAll(List.of(type.getDeclaredMethods()));
                    members.addAll(List.of(type.getConstructors()));
                }
            }
        }
        members.removeIf(member -> !Modifier.isPublic(member.getModifiers()) || member.isSynthetic());
        members.removeIf(CoverageTest::onlyHoldsComponents);
        return members;
    }

    /** The analyses follow a record's constructor and accessors as they do any other record's. */
    private static boolean onlyHoldsComponents(Executable member) {
        Class<?> type = member.getDeclaringClass();
        return type.isRecord()
                && (!(member instanceof Method)
                        || Stream.of(type.getRecordComponents())
                                .anyMatch(component -> component.getAccessor().equals(member)));
    }

    private static String owner(Executable member) {
        return member.getDeclaringClass().getName().substring(PACKAGE.length());
    }

    private static String name(Executable member) {
        return member instanceof Method ? member.getName() : "new";
    }
}
