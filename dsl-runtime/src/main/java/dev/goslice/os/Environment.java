package dev.goslice.os;

import dev.goslice.Go;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.Strings;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The environment as this library sees it: the JVM's, which cannot change, with the program's changes. */
final class Environment {
    private static final Map<GoString, GoString> VARIABLES = new LinkedHashMap<>();

    /** Go keeps the slot of a removed variable, which shows in the capacity of the list. */
    private static int emptySlots;

    static {
        for (GoString variable : Launch.environment()) {
            Strings.Cut parts = Strings.cut(variable, "=");
            VARIABLES.put(parts.before(), parts.after());
        }
    }

    private Environment() {}

    static synchronized @Nullable GoString get(GoString key) {
        return VARIABLES.get(key);
    }

    static synchronized void set(GoString key, GoString value) {
        VARIABLES.put(key, value);
    }

    static synchronized void remove(GoString key) {
        if (VARIABLES.remove(key) != null) {
            emptySlots++;
        }
    }

    static synchronized void clear() {
        VARIABLES.clear();
        emptySlots = 0;
    }

    static synchronized GoSlice<GoString> list() {
        GoSlice<GoString> list = Go.make(Go.GO_STRING, 0, VARIABLES.size() + emptySlots);
        for (Map.Entry<GoString, GoString> variable : VARIABLES.entrySet()) {
            list = list.append(variable.getKey().concat("=", variable.getValue()));
        }
        return list;
    }
}
