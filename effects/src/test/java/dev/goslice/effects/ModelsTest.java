package dev.goslice.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModelsTest {
    @Test
    void theClosestRowCounts() {
        assertEquals(Model.TAKE_FIRST, Models.of(Models.COLLECTION, "remove", 0).model());
        assertEquals(Model.TAKE_LAST, Models.of(Models.COLLECTION, "remove", 1).model());
        assertEquals(Set.of(Trait.OPERATOR, Trait.INERT), traits("java/lang/Math", "max"));
        assertEquals(Set.of(Trait.OPERATOR), traits("java/lang/Math", "random"));
        assertEquals(Set.of(Trait.LOCKS), traits("java.util.concurrent.locks.Lock", "lock"));
        assertEquals(Set.of(), traits("java.util.concurrent.locks.ReentrantReadWriteLock$ReadLock", "lock"));
        assertEquals(Models.UNKNOWN, Models.of("com.example.Door", "lock", 0));
    }

    /** The rows of a family name the methods of all its members, and a builder of threads needs JDK 21. */
    @Test
    void everyRowOfOneClassNamesOneOfItsMethods() throws ClassNotFoundException {
        List<String> unmatched = new ArrayList<>();
        for (Map.Entry<String, Map<String, Models.Row>> section : Models.ROWS.entrySet()) {
            String name = section.getKey();
            if (!List.of(Models.COLLECTION, Models.MAP).contains(name) && !name.matches(".*(\\*|\\$Builder.*)")) {
                Class<?> type = Class.forName(name);
                for (String row : section.getValue().keySet()) {
                    String method = row.split("/")[0];
                    if (!method.matches("\\*|<init>|startVirtualThread")
                            && Stream.of(type.getDeclaredMethods())
                                    .noneMatch(declared -> declared.getName().equals(method))) {
                        unmatched.add(name + "." + method);
                    }
                }
            }
        }
        assertEquals(List.of(), unmatched);
    }

    private static Set<Trait> traits(String className, String method) {
        return Models.of(className, method, 0).traits();
    }
}
