package dev.goslice.port.go;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code x.name} means.
 *
 * @param path the embedded fields that lead to the member, followed by the member itself if it is a field
 * @param method the selected method, or null for a field
 * @param callee the declaration of that method, or null if it is an interface's
 * @param indirect whether a pointer is followed on the way
 */
public record Selection(
        List<Type.Field> path,
        Type.@Nullable Method method,
        @Nullable Callee callee,
        boolean indirect) {
    private record Step(Type type, List<Type.Field> path, boolean indirect) {}

    public static Selection of(Node selector) {
        return find(selector.x().type(), selector.get("Sel").symbol().memberName())
                .orElseThrow();
    }

    /** The one field or method of that name at the shallowest depth of embedding. */
    public static Optional<Selection> find(Type type, MemberName name) {
        List<Step> level = List.of(new Step(type.dereferenced(), List.of(), type.dereferenced() != type));
        Set<Type> seen = new HashSet<>();
        while (!level.isEmpty()) {
            List<Selection> found = new ArrayList<>();
            List<Step> deeper = new ArrayList<>();
            for (Step step : level) {
                if (!seen.contains(step.type)) {
                    search(step, name, found, deeper);
                }
            }
            if (!found.isEmpty()) {
                return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
            }
            level.forEach(step -> seen.add(step.type));
            level = deeper;
        }
        return Optional.empty();
    }

    private static void search(Step step, MemberName name, List<Selection> found, List<Step> deeper) {
        if (step.type instanceof Named named) {
            for (Symbol declared : named.definition().methods()) {
                if (declared.name().equals(name.text()) && declared.memberName().equals(name)) {
                    Callee callee = Callee.method(named, declared);
                    found.add(
                            new Selection(step.path, new Type.Method(name, callee.signature()), callee, step.indirect));
                }
            }
        }
        if (step.type.underlying() instanceof Type.Interface contract) {
            contract.methods().stream()
                    .filter(method -> method.name().equals(name))
                    .forEach(method -> found.add(new Selection(step.path, method, null, step.indirect)));
        } else if (step.type.underlying() instanceof Type.Struct struct) {
            for (Type.Field field : struct.fields()) {
                if (field.name().equals(name)) {
                    found.add(new Selection(extended(step.path, field), null, null, step.indirect));
                } else if (field.embedded()) {
                    Type target = field.type().dereferenced();
                    deeper.add(new Step(target, extended(step.path, field), step.indirect || target != field.type()));
                }
            }
        }
    }

    private static List<Type.Field> extended(List<Type.Field> path, Type.Field field) {
        List<Type.Field> longer = new ArrayList<>(path);
        longer.add(field);
        return longer;
    }

    /** The methods that a value of the type has inside an interface. */
    public static List<Type.Method> methodSet(Type type) {
        if (type.underlying() instanceof Type.Interface contract) {
            return contract.methods();
        }
        if (type.underlying() instanceof Type.Pointer
                && (type instanceof Named
                        || type.element().isInterface()
                        || type.element().underlying() instanceof Type.Pointer)) {
            return List.of();
        }
        Set<MemberName> names = new LinkedHashSet<>();
        collectNames(type.dereferenced(), names, new HashSet<>());
        List<Type.Method> methods = new ArrayList<>();
        for (MemberName name : names) {
            find(type, name)
                    .filter(found -> found.indirect || !found.needsAddress())
                    .map(Selection::method)
                    .ifPresent(methods::add);
        }
        return methods;
    }

    private static void collectNames(Type type, Set<MemberName> names, Set<Type> seen) {
        if (!seen.add(type)) {
            return;
        }
        if (type instanceof Named named) {
            named.definition().methods().forEach(method -> names.add(method.memberName()));
        }
        if (type.underlying() instanceof Type.Interface contract) {
            contract.methods().forEach(method -> names.add(method.name()));
        } else if (type.underlying() instanceof Type.Struct struct) {
            struct.fields().stream()
                    .filter(Type.Field::embedded)
                    .forEach(field -> collectNames(field.type().dereferenced(), names, seen));
        }
    }

    /** Whether it is a method with a pointer receiver. */
    public boolean needsAddress() {
        return callee != null && callee.symbol().hasPointerReceiver();
    }
}
