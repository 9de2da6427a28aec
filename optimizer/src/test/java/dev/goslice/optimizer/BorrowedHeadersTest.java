package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.ByteSlice;
import dev.goslice.Go;
import dev.goslice.GoSlice;
import dev.goslice.effects.Effect;
import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.reuse.Headers;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

/** The library methods that the pass lends a header to do not keep it, in their result or anywhere else. */
class BorrowedHeadersTest {
    private static final Set<Operation> LENT =
            Set.of(Operation.READ, Operation.APPEND_SOME, Operation.APPEND_TO_SECOND);

    @Test
    void noTrustedMethodKeepsAHeader() throws ReflectiveOperationException {
        List<Class<?>> classes = new ArrayList<>(List.of(ByteSlice.class));
        for (String name : Headers.TRUSTED) {
            classes.add(Class.forName(name.replace('/', '.')));
        }
        List<Object> kept = new ArrayList<>();
        Map<String, WeakReference<Object>> lent = new TreeMap<>();
        for (Class<?> type : classes) {
            for (Method method : type.getMethods()) {
                Effect effect = RuntimeCall.effect(
                        Type.getInternalName(type), method.getName(), Type.getMethodDescriptor(method));
                if (effect != null && LENT.contains(effect.operation())) {
                    lend(type, method, effect, kept, lent);
                }
            }
        }
        assertTrue(lent.size() > 60, "only " + lent.size());
        System.gc();
        lent.values().removeIf(header -> header.get() == null);
        assertEquals(Set.of(), lent.keySet());
        Reference.reachabilityFence(kept);
    }

    private static void lend(
            Class<?> owner, Method method, Effect effect, List<Object> kept, Map<String, WeakReference<Object>> lent)
            throws ReflectiveOperationException {
        List<Class<?>> types = new ArrayList<>(List.of(method.getParameterTypes()));
        int receivers = Modifier.isStatic(method.getModifiers()) ? 0 : 1;
        if (receivers == 1) {
            types.add(0, owner);
        }
        List<Object> operands = new ArrayList<>();
        for (Class<?> type : types) {
            operands.add(sample(type, kept));
        }
        try {
            method.setAccessible(true);
            Object result = method.invoke(
                    operands.isEmpty() ? null : operands.get(0),
                    operands.subList(receivers, operands.size()).toArray());
            // An appending function may give back the header itself, which the pass allows for.
            kept.add(
                    effect.operation() != Operation.READ && operands.stream().anyMatch(operand -> operand == result)
                            ? null
                            : result);
        } catch (InvocationTargetException refused) {
            kept.add(refused);
        }
        for (int i = 0; i < types.size(); i++) {
            if (operands.get(i) instanceof GoSlice<?>
                    && !effect.keeps().contains(i)
                    && !effect.escapes().contains(i)) {
                lent.put(method + " operand " + i, new WeakReference<>(operands.get(i)));
            }
        }
    }

    /** A function that is passed keeps all that it is given. */
    private static @Nullable Object sample(Class<?> type, List<Object> kept) throws ReflectiveOperationException {
        if (GoSlice.class.isAssignableFrom(type) && type.isAssignableFrom(ByteSlice.class)) {
            return Go.fromString("abcdefghijkl");
        } else if (RuntimeTypes.isByteOrder(Type.getInternalName(type))) {
            return type.getConstructor().newInstance();
        } else if (type.isPrimitive()) {
            return type == boolean.class ? (Object) true : type == char.class ? (Object) 'f' : (Object) (byte) 2;
        } else if (type.isAssignableFrom(String.class)) {
            return "a";
        } else if (!type.isInterface() || type.isSealed()) {
            return null;
        }
        return Proxy.newProxyInstance(Go.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
            kept.add(arguments);
            return method.getReturnType() == boolean.class ? (Object) true : (Object) 0;
        });
    }
}
