package dev.goslice.port.emit;

import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.MemberName;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.Identifiers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives each package, class and package-level member a Java name that no other has, and keeps it. */
final class Naming {
    /** What an unexported name gets when the exported one differs from it only in case. */
    static final String INTERNAL = "Internal";

    /** The class that holds a program's Java main method. */
    static final String LAUNCHER = "Main";

    private final String basePackage;
    private final Facts facts;
    private final Map<GoPackage, String> packages = new HashMap<>();
    private final Map<Object, ClassName> classes = new HashMap<>();
    private final Set<ClassName> classNames = new HashSet<>();
    private final Map<Object, String> members = new HashMap<>();
    private final Map<Object, Object> firstInstances = new HashMap<>();

    /** Class names are held in lower case, because some file systems ignore it. */
    private final Set<String> taken = new HashSet<>();

    Naming(String basePackage, Facts facts) {
        this.basePackage = basePackage;
        this.facts = facts;
    }

    /** The package of the function and result types that belong to no Go package. */
    String sharedPackage() {
        return basePackage + ".shapes";
    }

    String javaPackage(GoPackage owner) {
        String known = packages.get(owner);
        if (known != null) {
            return known;
        }
        List<String> parts = new ArrayList<>(Arrays.asList(owner.path().split("/")));
        if (owner.path().startsWith("command-line-arguments")) {
            parts = List.of(owner.name());
        } else if (parts.get(0).contains(".") && parts.size() > 1) {
            parts.remove(0);
        }
        String name = Identifiers.unique(
                parts.stream().map(Identifiers::packagePart).collect(Collectors.joining(".", basePackage + ".", "")),
                candidate -> packages.containsValue(candidate) || candidate.equals(sharedPackage()));
        packages.put(owner, name);
        nameMembers(owner, name);
        return name;
    }

    /** Types choose first and exported names before others, so that those are kept as they are. */
    private void nameMembers(GoPackage owner, String javaPackage) {
        if (owner.name().equals("main")) {
            launcher(owner);
        }
        List<GoPackage.Member> ordered = new ArrayList<>(owner.listing().members());
        ordered.sort(Comparator.comparing((GoPackage.Member member) -> member.kind() != Symbol.Kind.TYPE)
                .thenComparing(member -> !MemberName.isExported(member.name())));
        for (GoPackage.Member member : ordered) {
            List<Object> key = List.of(owner, member.name());
            String name = member.name();
            switch (member.kind()) {
                case TYPE -> newClass(key, javaPackage, Identifiers.type(name));
                case CONSTANT ->
                    newMember(
                            key,
                            javaPackage + "#",
                            Identifiers.constant(name),
                            "_" + INTERNAL.toUpperCase(Locale.ROOT));
                case VARIABLE -> newMember(key, javaPackage + "#", Identifiers.variable(name), INTERNAL);
                default -> {
                    String wanted =
                            name.equals("New") ? "new" + Identifiers.type(owner.name()) : Identifiers.method(name);
                    newMember(key, javaPackage + "(", wanted, INTERNAL);
                }
            }
        }
    }

    private String newMember(Object key, String space, String wanted, String suffix) {
        // A field named as a class is would be taken for it in "Name.member".
        boolean likeClass = Character.isUpperCase(wanted.charAt(0))
                && classNames.contains(new ClassName(space.substring(0, space.length() - 1), wanted));
        String name = Identifiers.unique(
                likeClass ? wanted + "_" : taken.contains(space + wanted) ? wanted + suffix : wanted,
                candidate -> taken.contains(space + candidate));
        taken.add(space + name);
        members.put(key, name);
        return name;
    }

    /** The class for a key, which gets the wanted name or one like it the first time. */
    ClassName newClass(Object key, String javaPackage, String wanted) {
        ClassName known = classes.get(key);
        if (known == null) {
            String simple = Identifiers.unique(
                    Identifiers.ascii(wanted),
                    candidate -> taken.contains(javaPackage + "." + candidate.toLowerCase(Locale.ROOT)));
            taken.add(javaPackage + "." + simple.toLowerCase(Locale.ROOT));
            known = new ClassName(javaPackage, simple);
            classes.put(key, known);
            classNames.add(known);
        }
        return known;
    }

    /** The class of a package's functions, variables and constants, or of those of its tests. */
    ClassName functionsClass(GoPackage owner, boolean tests) {
        String javaPackage = javaPackage(owner);
        String stem = stem(owner);
        boolean clashes = taken.contains(javaPackage + "." + stem.toLowerCase(Locale.ROOT));
        return newClass(
                List.of(owner, tests), javaPackage, tests ? stem + "TestCode" : clashes ? stem + "Package" : stem);
    }

    /** The word that the names of a package's own classes begin with. */
    String stem(GoPackage owner) {
        if (!owner.name().equals("main")) {
            return Identifiers.type(owner.name().replaceFirst("_test$", "External"));
        }
        return "Program";
    }

    ClassName launcher(GoPackage owner) {
        return newClass(owner, javaPackage(owner), LAUNCHER);
    }

    ClassName typeClass(Named named) {
        Symbol symbol = named.symbol();
        String javaPackage = javaPackage(symbol.owner());
        ClassName plain = newClass(
                symbol.isGlobal() ? List.of(symbol.owner(), symbol.name()) : named.origin(),
                javaPackage,
                Identifiers.type(symbol.name()));
        return isOneOfSeveral(symbol, named.arguments())
                ? newClass(List.of(named), javaPackage, plain.simple() + spell(named.arguments()))
                : plain;
    }

    /** The name of a package's function, variable or constant. */
    String member(Symbol symbol, List<Type> typeArguments) {
        String space = javaPackage(symbol.owner()) + (symbol.kind() == Symbol.Kind.FUNCTION ? "(" : "#");
        // Neither init nor a blank name is in its package's scope.
        String plain = members.get(List.of(symbol.owner(), symbol.name()));
        if (plain == null) {
            return helper(symbol, space, symbol.name().equals("_") ? "unused" : symbol.name());
        }
        return isOneOfSeveral(symbol, typeArguments)
                ? helper(List.of(symbol, typeArguments), space, plain + spell(typeArguments))
                : plain;
    }

    /** The name of a method that the translation adds to a package. */
    String helper(Object key, GoPackage owner, String wanted) {
        return helper(key, javaPackage(owner) + "(", wanted);
    }

    /** The name of a field that the translation adds to a class of a package. */
    String field(Object key, GoPackage owner, String wanted) {
        return helper(key, javaPackage(owner) + "#", wanted);
    }

    private String helper(Object key, String space, String wanted) {
        String known = members.get(key);
        return known != null ? known : newMember(key, space, wanted, "");
    }

    private boolean isOneOfSeveral(Symbol generic, List<Type> arguments) {
        if (arguments.isEmpty()) {
            return false;
        }
        if (!firstInstances.computeIfAbsent(generic, key -> arguments).equals(arguments)) {
            facts.add(Facts.Kind.SEVERAL_INSTANCES, generic);
        }
        return facts.holds(Facts.Kind.SEVERAL_INSTANCES, generic);
    }

    private static String spell(List<Type> types) {
        String words = types.stream().map(Naming::spell).collect(Collectors.joining());
        return words.substring(0, Math.min(words.length(), 60));
    }

    private static String spell(Type type) {
        if (type instanceof Named named) {
            return Identifiers.type(named.symbol().name()) + spell(named.arguments());
        } else if (type instanceof Type.Basic basic) {
            return Identifiers.type(basic.name().toLowerCase(Locale.ROOT));
        } else if (type instanceof Type.Slice || type instanceof Type.Pointer || type instanceof Type.Array) {
            return spell(type.element()) + type.getClass().getSimpleName();
        }
        return type.equals(Type.ANY) ? "Any" : type.getClass().getSimpleName();
    }

    /** The Java names of a struct's fields, in their order. */
    static List<String> fields(List<Type.Field> fields) {
        Set<String> used = new HashSet<>();
        String[] names = new String[fields.size()];
        for (boolean exported : List.of(true, false)) {
            for (int i = 0; i < names.length; i++) {
                MemberName name = fields.get(i).name();
                if (name.isExported() == exported) {
                    String wanted = name.isBlank() ? "unused" : Identifiers.variable(name.text());
                    names[i] = Identifiers.unique(
                            used.contains(wanted) && !name.isBlank() ? wanted + INTERNAL : wanted, used::contains);
                    used.add(names[i]);
                }
            }
        }
        return List.of(names);
    }
}
