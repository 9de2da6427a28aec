package dev.goslice.optimizer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes of one top-level class, which see each other's private fields and are always compiled together. */
final class Nest {
    private final Map<String, Set<ClassFile>> usersByOwner = new HashMap<>();
    private final Set<String> looseNames = new HashSet<>();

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
            ConstantPool constants = member.constants();
            nest.looseNames.addAll(constants.looseNames());
            for (String owner : constants.sliceFieldOwners()) {
                nest.usersByOwner.putIfAbsent(owner, new LinkedHashSet<>());
                nest.usersByOwner.get(owner).add(member);
            }
        }
        return nest;
    }

    Set<ClassFile> usersOfSliceFields(String owner) {
        return usersByOwner.getOrDefault(owner, Set.of());
    }

    /** Whether a string or a method handle could lead to a member of this name. */
    boolean namesLoosely(String member) {
        return looseNames.contains(member);
    }
}
