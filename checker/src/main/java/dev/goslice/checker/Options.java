package dev.goslice.checker;

import dev.goslice.checker.finding.Severity;
import dev.goslice.checker.rules.Rule;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.PatternSyntaxException;

/** The settings that a build, the command line and the editor share. */
public final class Options {
    public static final Options DEFAULTS = new Options();

    private static final String EXCLUDE = "exclude";
    private static final String LIMITS = "limits";
    private static final String OPTIMIZE = "optimize";
    private static final String INLINE = "inline";

    private final Map<String, Severity> severities = new HashMap<>();
    private final List<PathMatcher> excluded = new ArrayList<>();
    private boolean optimize = true;
    private boolean inline = true;
    private boolean countLimits;

    private Options() {}

    /** Throws {@link IllegalArgumentException}, listing what is valid, on a name or value that is not. */
    public static Options parse(Map<String, String> settings) {
        Options options = new Options();
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            options.set(setting.getKey(), setting.getValue() == null ? "" : setting.getValue());
        }
        return options;
    }

    private void set(String name, String value) {
        if (name.equals(EXCLUDE)) {
            for (String glob : value.split(",")) {
                exclude(glob.strip().replaceAll("^(\\./)+|(?<=.)/+$", ""));
            }
        } else if (name.equals(OPTIMIZE)) {
            optimize = isTrue(name, value);
        } else if (name.equals(INLINE)) {
            inline = isTrue(name, value);
        } else if (name.equals(LIMITS)) {
            countLimits = isTrue(name, value);
        } else if (Rules.exists(name)) {
            severities.put(
                    name,
                    switch (value) {
                        case "off" -> Severity.OFF;
                        case "warning" -> Severity.WARNING;
                        case "error" -> Severity.ERROR;
                        default -> throw invalid(name, value, "off, warning or error");
                    });
        } else {
            throw new IllegalArgumentException("unknown goslice option '" + name + "'; the options are " + EXCLUDE
                    + ", " + OPTIMIZE + ", " + INLINE + ", " + LIMITS + " and the rules " + Rules.names());
        }
    }

    private static boolean isTrue(String name, String value) {
        if (!value.equals("true") && !value.equals("false")) {
            throw invalid(name, value, "true or false");
        }
        return value.equals("true");
    }

    private void exclude(String glob) {
        if (glob.isEmpty()) {
            return;
        }
        try {
            String anywhere = glob.startsWith("/") ? glob : "**/" + glob;
            excluded.add(FileSystems.getDefault().getPathMatcher("glob:" + anywhere));
        } catch (PatternSyntaxException e) {
            throw invalid(EXCLUDE, glob, "a glob such as generated/**");
        }
    }

    private static IllegalArgumentException invalid(String name, String value, String expected) {
        return new IllegalArgumentException("goslice option '" + name + "' is '" + value + "'; it must be " + expected);
    }

    /** Whether the class-file pass runs. */
    public boolean optimize() {
        return optimize;
    }

    /** Whether slices are placed as by plain {@code go build}, rather than with {@code -gcflags=-l}. */
    public boolean inline() {
        return inline;
    }

    /** Whether to print how often each of the checker's limits was passed. */
    boolean countLimits() {
        return countLimits;
    }

    public Severity severity(Rule rule) {
        return severities.getOrDefault(rule.name(), rule.defaultSeverity());
    }

    /** Whether a glob matches the file or a folder above it. */
    boolean excludes(URI file) {
        if (excluded.isEmpty() || !"file".equals(file.getScheme())) {
            return false;
        }
        for (Path path = Path.of(file); path != null; path = path.getParent()) {
            for (PathMatcher glob : excluded) {
                if (glob.matches(path)) {
                    return true;
                }
            }
        }
        return false;
    }
}
