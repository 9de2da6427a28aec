package dev.goslice.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.Bytes;
import dev.goslice.Go;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.Hooks;
import dev.goslice.encoding.binary.Binary;
import dev.goslice.os.Os;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The class-file pass goes on changing a header in place after lending it to a {@code READ} row, so such a method must
 * not hold on to it. Each is called, everything else is kept alive, and the collector must then take the header.
 */
class BorrowedHeadersTest {
    private static final List<Supplier<GoSlice<?>>> SLICES = List.of(
            () -> Go.fromString("ten bytes."),
            () -> Go.ints(2, 1),
            () -> Go.floats(2, 1),
            () -> Go.runes(2, 1),
            () -> Go.bools(true, false),
            () -> Go.make(Go.INT8, 2),
            () -> Go.make(Go.INT16, 2),
            () -> Go.make(Go.UINT16, 2),
            () -> Go.make(Go.UINT32, 2),
            () -> Go.make(Go.FLOAT32, 2),
            () -> Go.make(Go.GO_STRING, 2),
            () -> Go.make(Go.struct(Point.class), 2));

    /** Receivers, results, the other arguments, and all that reached a callback. */
    private final List<@Nullable Object> alive = new ArrayList<>();

    private final List<Loan> loans = new ArrayList<>();

    record Point(long x) {}

    private record Loan(String method, WeakReference<Object> header) {}

    @Test
    void noReadRowKeepsAHeader(@TempDir Path scratch) throws Exception {
        Set<String> neverCompleted = new TreeSet<>();
        GoString home = Os.getwd().value();
        assertNull(Os.chdir(scratch.toString()));
        try {
            for (Executable member : CoverageTest.publicMembers()) {
                // Only the pass itself calls the hooks, with arguments that must fit together.
                if (member instanceof Method method
                        && method.getDeclaringClass() != Hooks.class
                        && !borrowed(method).isEmpty()
                        && !callWithEachSlice(method)) {
                    neverCompleted.add(method.toString());
                }
            }
        } finally {
            Os.chdir(home);
        }
        assertEquals(Set.of(), neverCompleted);
        assertTrue(loans.size() > 300, "lent only " + loans.size());
        assertEquals(Set.of(), keepers());
    }

    @Test
    void aKeptHeaderIsNoticed() throws Exception {
        call(Keeper.class.getMethod("keep", GoSlice.class), List.of(0), SLICES.get(0));
        assertEquals(Set.of("Keeper.keep"), keepers());
    }

    static final class Keeper {
        public static List<Object> keep(GoSlice<?> s) {
            return List.of(s);
        }
    }

    private Set<String> keepers() {
        System.gc();
        Set<String> keepers = new TreeSet<>();
        loans.stream().filter(loan -> !loan.header.refersTo(null)).forEach(loan -> keepers.add(loan.method));
        Reference.reachabilityFence(alive);
        return keepers;
    }

    /** The operands that are declared as slices, and that the row says are neither kept nor let out. */
    private static List<Integer> borrowed(Method method) {
        Effect effect = Effects.of(CoverageTest.owner(method), method.getName(), method.getParameterCount());
        List<Integer> positions = new ArrayList<>();
        List<Class<?>> types = operandTypes(method);
        for (int i = 0; effect != null && effect.operation() == Operation.READ && i < types.size(); i++) {
            boolean held = effect.keeps().contains(i) || effect.escapes().contains(i);
            if (GoSlice.class.isAssignableFrom(types.get(i)) && !held) {
                positions.add(i);
            }
        }
        return positions;
    }

    private static List<Class<?>> operandTypes(Method method) {
        List<Class<?>> types = new ArrayList<>(List.of(method.getParameterTypes()));
        if (!Modifier.isStatic(method.getModifiers())) {
            types.add(0, method.getDeclaringClass());
        }
        return types;
    }

    private boolean callWithEachSlice(Method method) {
        boolean completed = false;
        for (Supplier<GoSlice<?>> slices : SLICES) {
            try {
                call(method, borrowed(method), slices);
                completed = true;
            } catch (ReflectiveOperationException | IllegalArgumentException wrongElementType) {
                alive.add(wrongElementType);
            }
        }
        return completed;
    }

    private void call(Method method, List<Integer> borrowed, Supplier<GoSlice<?>> slices)
            throws ReflectiveOperationException {
        List<@Nullable Object> operands = new ArrayList<>();
        for (Class<?> type : operandTypes(method)) {
            Object operand = sample(type, slices);
            if (borrowed.contains(operands.size())) {
                String name = method.getDeclaringClass().getSimpleName() + "." + method.getName();
                loans.add(new Loan(name, new WeakReference<>(operand)));
            } else {
                alive.add(operand);
            }
            operands.add(operand);
        }
        Object receiver = Modifier.isStatic(method.getModifiers()) ? null : operands.remove(0);
        alive.add(method.invoke(receiver, operands.toArray()));
    }

    private @Nullable Object sample(Class<?> type, Supplier<GoSlice<?>> slices) throws ReflectiveOperationException {
        if (GoSlice.class.isAssignableFrom(type)) {
            return slices.get();
        }
        if (type.isPrimitive() || type.isArray()) {
            return type.isArray() ? Array.newInstance(type.getComponentType(), 0) : zero(type);
        }
        if (type == Object.class) {
            return slices.get().get(0);
        }
        for (Object known : List.of(Go.string("file"), Go.INT, Binary.BIG_ENDIAN, Bytes.newReader(Go.bytes(1)))) {
            // An interface that users may implement gets the proxy, which keeps all it is given.
            if (type.isInstance(known) && (!type.isInterface() || type.isSealed() || type == CharSequence.class)) {
                return known;
            }
        }
        if (type.isInterface()) {
            return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, called, arguments) -> {
                alive.add(arguments);
                Class<?> result = called.getReturnType();
                return result == Object.class
                        ? new Object[2]
                        : result.isPrimitive() && result != void.class ? zero(result) : null;
            });
        }
        return type.getConstructor().newInstance();
    }

    private static Object zero(Class<?> primitive) {
        return Array.get(Array.newInstance(primitive, 1), 0);
    }
}
