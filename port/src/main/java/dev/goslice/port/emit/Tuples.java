package dev.goslice.port.emit;

import dev.goslice.GoError;
import dev.goslice.LongResult;
import dev.goslice.Lookup;
import dev.goslice.Pair;
import dev.goslice.Result;
import dev.goslice.Triple;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaType;
import java.util.ArrayList;
import java.util.List;

/**
 * The records that hold several results. The library's serve where they can. Integers get a record written for their
 * shape, such as {@code IntLongPair}, because the JIT cannot remove their boxes.
 */
final class Tuples {
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth");

    private final Pass pass;

    Tuples(Pass pass) {
        this.pass = pass;
    }

    JavaType of(List<Type> results) {
        List<JavaType> boxes = results.stream().map(pass.types::box).toList();
        boolean numeric = results.stream().anyMatch(Type::isInteger);
        if (results.size() == 2 && boxes.get(1).loaded() == GoError.class) {
            return numeric ? JavaType.of(LongResult.class) : JavaType.of(Result.class, boxes.get(0));
        } else if (numeric || results.size() > 3) {
            return written(results);
        }
        return isLookup(results)
                ? JavaType.of(Lookup.class, boxes.get(0))
                : JavaType.of(results.size() == 2 ? Pair.class : Triple.class).of(boxes);
    }

    /** Whether a record that is written for these results holds that one without a box. */
    static boolean isUnboxed(List<Type> results, int index) {
        return results.size() <= ORDINALS.size() && results.get(index).isPrimitive();
    }

    /** The name of a component of a record that is written for these results. */
    static String component(List<Type> results, int index) {
        if (isLookup(results)) {
            return index == 0 ? "value" : "ok";
        }
        return results.size() <= ORDINALS.size() ? ORDINALS.get(index) : "value" + (index + 1);
    }

    private static boolean isLookup(List<Type> results) {
        return results.size() == 2 && results.get(1).underlying() == Type.Basic.BOOL;
    }

    private JavaType written(List<Type> results) {
        List<String> words = new ArrayList<>();
        List<String> components = new ArrayList<>();
        List<String> variables = new ArrayList<>();
        List<JavaType> arguments = new ArrayList<>();
        for (int i = 0; i < results.size(); i++) {
            String type = "T" + (i + 1);
            if (isUnboxed(results, i)) {
                type = pass.types.of(results.get(i)).text();
            } else {
                variables.add(type);
                arguments.add(pass.types.box(results.get(i)));
            }
            words.add(isUnboxed(results, i) ? Identifiers.type(type) : "Object");
            components.add(type + " " + component(results, i));
        }
        String simple = variables.size() == results.size()
                ? "Tuple" + results.size()
                : isLookup(results)
                        ? words.get(0) + "Lookup"
                        : String.join("", words)
                                + List.of("Pair", "Triple", "Tuple").get(results.size() - 2);
        ClassName name = pass.naming.newClass(List.of(simple), pass.naming.sharedPackage(), simple);
        String generics = variables.isEmpty() ? "" : "<" + Code.list(variables) + ">";
        pass.reach(
                name,
                name,
                () -> pass.javaClass(name)
                        .setHeader("\n/** " + results.size() + " results. */\npublic record " + name.simple() + generics
                                + "(" + Code.list(components) + ")"));
        return name.type().of(arguments);
    }
}
