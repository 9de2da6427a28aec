package dev.goslice.effects;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.*;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The pass changes a header in place after lending it to a {@code READ} method, so the method must not hold on to it.
 * Each is called with new headers, and all else is kept alive: whichever header the collector spares was kept.
 */
class KeptHeadersTest {
    private final List<Class<?>> owners = new ArrayList<>();
    private final List<Object> alive = new ArrayList<>();
    private final Map<String, WeakReference<Object>> lent = new TreeMap<>();

    @TempDir
    private Path folder;

    @Test
    void noReadRowKeepsAHeaderWithoutSayingSo() throws Exception {
        findOwners();
        for (Class<?> owner : owners) {
            for (Method method : owner.getMethods()) {
                Effect effect = Effects.find(owner.getName(), method.getName(), method.getParameterCount());
                if (effect != null && effect.operation() == Operation.READ && !method.isSynthetic()) {
                    call(owner, method, effect);
                }
            }
        }
        assertTrue(lent.size() > 100, "lent only " + lent.size());
        assertEquals(List.of(), kept());
    }

    @Test
    void aRowThatLiesIsCaught() throws Exception {
        Effect lie = new Effect(Operation.READ, Operands.NONE, Operands.NONE, Operands.NONE);
        call(Diagram.class, Diagram.class.getMethod("add", String.class, GoSlice.class), lie);
        assertEquals(1, kept().size());
    }

    private List<String> kept() {
        System.gc();
        List<String> kept = lent.keySet().stream()
                .filter(key -> !lent.get(key).refersTo(null))
                .toList();
        Reference.reachabilityFence(alive);
        return kept;
    }

    private void findOwners() throws IOException, ClassNotFoundException {
        try (Stream<Path> tables = Files.list(Path.of("src/main/resources/dev/goslice/effects"))) {
            for (Path table : tables.filter(file -> file.toString().endsWith(".effects"))
                    .sorted()
                    .toList()) {
                String owner = table.getFileName().toString().replace(".effects", "");
                owners.add(Class.forName(Effects.RUNTIME_PACKAGE + "." + owner));
            }
        }
        // The hooks serve the pass itself, and the slice classes share one table.
        owners.remove(Hooks.class);
        Collections.addAll(owners, ByteSlice.class, LongSlice.class);
    }

    private void call(Class<?> owner, Method method, Effect effect) throws ReflectiveOperationException {
        int receivers = Modifier.isStatic(method.getModifiers()) ? 0 : 1;
        List<Class<?>> classes = new ArrayList<>(Collections.nCopies(receivers, owner));
        List<Type> types = new ArrayList<>(classes);
        Collections.addAll(classes, method.getParameterTypes());
        Collections.addAll(types, method.getGenericParameterTypes());
        List<Integer> borrowed = new ArrayList<>();
        for (int i = 0; i < classes.size(); i++) {
            if (GoSlice.class.isAssignableFrom(classes.get(i))
                    && !effect.keeps().contains(i)
                    && !effect.escapes().contains(i)) {
                borrowed.add(i);
            }
        }
        if (borrowed.isEmpty()) {
            return;
        }
        List<Object> operands = new ArrayList<>();
        for (int i = 0; i < classes.size(); i++) {
            Object operand = sample(classes.get(i), types.get(i));
            operands.add(operand);
            if (borrowed.contains(i)) {
                lent.put(owner.getSimpleName() + ": " + method + ", operand " + i, new WeakReference<>(operand));
            } else {
                alive.add(operand);
            }
        }
        try {
            method.trySetAccessible();
            alive.add(method.invoke(
                    receivers == 0 ? null : operands.get(0),
                    operands.subList(receivers, operands.size()).toArray()));
        } catch (InvocationTargetException e) {
            throw new AssertionError("the samples do not suit " + method, e.getCause());
        }
    }

    private Object sample(Class<?> type, Type generic) throws ReflectiveOperationException {
        if (GoSlice.class.isAssignableFrom(type)) {
            return slice(generic.getTypeName());
        }
        if (type.isPrimitive()) {
            return Array.get(Array.newInstance(type, 1), 0);
        }
        if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), 0);
        }
        if (CharSequence.class.isAssignableFrom(type)) {
            // Some take the name of a file.
            String path = folder.resolve("file").toString();
            return type == String.class ? path : string(path);
        }
        if (type == Object.class) {
            return 1L;
        }
        return type == IntFunction.class
                ? (IntFunction<Object[]>) Object[]::new
                : type.isInterface() && !type.isSealed() ? callback(type) : object(type);
    }

    private static GoSlice<?> slice(String typeName) {
        if (typeName.contains("Byte")) {
            return fromString("sixteen bytes...");
        }
        if (typeName.contains("String") || typeName.contains("CharSequence")) {
            return typeName.contains("java.lang.String")
                    ? strings("b", "a")
                    : sliceOf(GO_STRING, string("b"), string("a"));
        }
        return typeName.contains("Double") ? floats(2, 1) : typeName.contains("IntSlice") ? runes(2, 1) : ints(2, 1);
    }

    /** Keeps whatever it is given. */
    private Object callback(Class<?> type) {
        return Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    alive.add(arguments);
                    Class<?> result = method.getReturnType();
                    return result.isPrimitive() && result != void.class ? sample(result, result) : null;
                });
    }

    /** From a function that makes one, or else a constant or a constructor. */
    private Object object(Class<?> type) throws ReflectiveOperationException {
        for (Class<?> owner : owners) {
            for (Method factory : owner.getMethods()) {
                boolean opensFile = factory.getName().equals("create")
                        && factory.getGenericReturnType().getTypeName().contains(type.getName());
                boolean makes = factory.getName().startsWith("new") && type.isAssignableFrom(factory.getReturnType());
                if (Modifier.isStatic(factory.getModifiers())
                        && factory.getParameterCount() == 1
                        && (makes || opensFile)) {
                    Object made = factory.invoke(
                            null, sample(factory.getParameterTypes()[0], factory.getGenericParameterTypes()[0]));
                    return made instanceof Result<?> result ? result.value() : made;
                }
            }
        }
        for (Class<?> owner : owners) {
            for (Field constant : owner.getFields()) {
                if (Modifier.isStatic(constant.getModifiers()) && type.isAssignableFrom(constant.getType())) {
                    return constant.get(null);
                }
            }
        }
        return type.getConstructor().newInstance();
    }
}
