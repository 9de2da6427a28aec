package dev.goslice.port.java;

import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.SourceVersion;

/** Spells Go's names by Java's conventions. */
public final class Identifiers {
    private static final Set<String> RESTRICTED = Set.of("_", "yield");

    static final Set<String> OBJECT_METHODS =
            Set.of("clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private Identifiers() {}

    /** {@code HTTPServer} becomes {@code httpServer}. */
    public static String variable(String name) {
        String plain = legal(name);
        int capitals = 0;
        while (capitals < plain.length() && Character.isUpperCase(plain.charAt(capitals))) {
            capitals++;
        }
        boolean wordFollows =
                capitals > 1 && capitals < plain.length() && Character.isLowerCase(plain.charAt(capitals));
        int end = wordFollows ? capitals - 1 : capitals;
        String lower = plain.substring(0, end).toLowerCase(Locale.ROOT) + plain.substring(end);
        return isReserved(lower) ? lower + "_" : lower;
    }

    /**
     * As {@link #variable}, but a keyword, {@code main} or the name of a method of {@code Object} gets the prefix
     * {@code go}, as in the library.
     */
    public static String method(String name) {
        String lower = variable(name);
        boolean keyword = lower.endsWith("_") && !name.endsWith("_");
        return keyword || OBJECT_METHODS.contains(lower) || lower.equals("main") ? "go" + type(name) : lower;
    }

    public static String type(String name) {
        String plain = legal(name);
        return plain.equals("_") ? "Blank" : plain.substring(0, 1).toUpperCase(Locale.ROOT) + plain.substring(1);
    }

    /** {@code maxHTTPSize} becomes {@code MAX_HTTP_SIZE}. */
    public static String constant(String name) {
        return legal(name)
                .replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "_")
                .toUpperCase(Locale.ROOT);
    }

    /** One part of a package's name, from one part of an import path. */
    public static String packagePart(String part) {
        String plain = part.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_]", "");
        return plain.isEmpty() || Character.isDigit(plain.charAt(0))
                ? "_" + plain + "_"
                : isReserved(plain) ? plain + "_" : plain;
    }

    /** The name itself if it is free, and otherwise the name with the first number from 2 that makes it free. */
    public static String unique(String wanted, Predicate<String> taken) {
        String name = wanted;
        String joint = Character.isDigit(wanted.charAt(wanted.length() - 1)) ? "_" : "";
        for (int number = 2; taken.test(name); number++) {
            name = wanted + joint + number;
        }
        return name;
    }

    /** The name in ASCII, which any file system can hold. */
    public static String ascii(String name) {
        StringBuilder out = new StringBuilder();
        name.codePoints().forEach(c -> out.append(c < 0x80 ? Character.toString(c) : String.format("U%04X", c)));
        return out.toString();
    }

    private static boolean isReserved(String name) {
        return SourceVersion.isKeyword(name, SourceVersion.RELEASE_17) || RESTRICTED.contains(name);
    }

    /** Respells a name in ASCII if it has letters that Go allows and JDK 17 may not. */
    private static String legal(String name) {
        return name.chars().anyMatch(c -> Character.isSurrogate((char) c) || !Character.isJavaIdentifierPart(c))
                ? ascii(name)
                : name;
    }
}
