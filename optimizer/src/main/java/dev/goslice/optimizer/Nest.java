package dev.goslice.optimizer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes of one top-level class, which see each other's private fields and are always compiled together. */
final class Nest {
    private final Map<String, List<ClassFile>> byMentionedName = new HashMap<>();

    private Nest() {}

    /** Null unless the whole nest is at hand as javac wrote it. */
    static @Nullable Nest of(String hostName, Classes classes, Set<String> untouched) {
        ClassFile host = untouched.contains(hostName) ? classes.file(hostName) : null;
        if (host == null) {
            return null;
        }
        List<String> names = new ArrayList<>(List.of(hostName));
        if (host.node().nestMembers != null) {
            names.addAll(host.node().nestMembers);
        }
        Nest nest = new Nest();
        for (String name : names) {
            ClassFile member = untouched.contains(name) ? classes.file(name) : null;
            if (member == null) {
                return null;
            }
            for (String mentioned : member.mentionedNames()) {
                Multimaps.add(nest.byMentionedName, mentioned, member);
            }
        }
        return nest;
    }

    Set<ClassFile> mentioning(List<String> names) {
        Set<ClassFile> files = new LinkedHashSet<>();
        for (String name : names) {
            files.addAll(byMentionedName.getOrDefault(name, List.of()));
        }
        return files;
    }
}
