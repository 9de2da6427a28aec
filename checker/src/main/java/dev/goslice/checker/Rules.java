package dev.goslice.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.rules.slips.EmptyAppend;
import dev.goslice.checker.rules.slips.IgnoredResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** The rules on the class path, and their pages. */
public final class Rules {
    private static final Map<String, Rule> BY_NAME = new TreeMap<>();

    static {
        for (Rule rule : ServiceLoader.load(Rule.class, Rule.class.getClassLoader())) {
            BY_NAME.put(rule.name(), rule);
        }
    }

    private Rules() {}

    /** In alphabetical order. */
    public static List<Rule> all() {
        return new ArrayList<>(BY_NAME.values());
    }

    /** Whether a rule is about a bug that Go code can have too, and not about a slip in writing it as Java. */
    public static boolean appliesToGo(String name) {
        Rule rule = BY_NAME.get(name);
        return !(rule instanceof SlipRule) || rule instanceof IgnoredResult || rule instanceof EmptyAppend;
    }

    static boolean exists(String name) {
        return BY_NAME.containsKey(name);
    }

    static String names() {
        return String.join(", ", BY_NAME.keySet());
    }

    /** A rule's page, in Markdown. Throws {@link IllegalArgumentException} if there is no such rule. */
    public static String page(String name) {
        if (!exists(name)) {
            throw new IllegalArgumentException("there is no rule '" + name + "'; the rules are " + names());
        }
        try (InputStream page = Rule.class.getResourceAsStream(name + ".md")) {
            return new String(page.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
