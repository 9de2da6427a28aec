package dev.goslice.optimizer.reuse;

import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;

import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What code does with slice headers, as opposed to the arrays behind them. */
public final class Headers {
    /**
     * The classes whose methods are trusted to be done with a header when they return, if their row says that
     * they only read or append. A test holds them to it. Any other class may hand a header to code of the user's.
     */
    public static final Set<String> TRUSTED = Set.of(
            RuntimeTypes.GO,
            RuntimeTypes.BINARY + "$BigEndian",
            RuntimeTypes.BINARY + "$LittleEndian",
            RuntimeTypes.BINARY,
            RuntimeTypes.PACKAGE + "Bytes",
            RuntimeTypes.PACKAGE + "Slices",
            RuntimeTypes.PACKAGE + "Strconv",
            RuntimeTypes.PACKAGE + "Utf8");

    private Headers() {}

    /** Whether a value is a header that has just been made, and that goes to {@code user} alone. */
    static boolean isFresh(Value value, Value user) {
        Value source = value.uncast();
        if (source.call == null || source.onlyUser() != user || !source.call.isBuiltIn()) {
            return false;
        }
        return RuntimeTypes.isSlice(value.type)
                && switch (source.call.operation()) {
                    case MAKE, LITERAL, CONVERT, APPEND, APPEND_ALL, SLICE, FROM, TO -> true;
                    default -> false;
                };
    }

    /** The instruction that takes a header and is done with it afterwards; null if it may be kept or compared. */
    static @Nullable Value borrower(Value header) {
        Value user = header.onlyUser();
        if (user != null && (user.opcode() == IFNULL || user.opcode() == IFNONNULL)) {
            return user;
        }
        if (user == null || user.call == null || !mayBorrow(header, user.call)) {
            return null;
        }
        boolean borrowed = switch (user.call.operation()) {
            case LEN, CAP, IS_NIL, GET, SET, REF, SLICE, FROM, TO, APPEND ->
                user.call.positionOf(header) == 0 && user.call.isBuiltIn();
            case APPEND_ALL, COPY -> user.call.isBuiltIn();
            case READ -> true;
            default -> false;
        };
        return borrowed ? user : null;
    }

    /** The library call that appends to a header, and gives back either that one or a fresh one; or else null. */
    static @Nullable Value extender(Value header) {
        Value user = header.onlyUser();
        return user != null
                        && user.call != null
                        && (user.call.operation() == Operation.APPEND_SOME
                                || user.call.operation() == Operation.APPEND_TO_SECOND)
                        && user.call.positionOf(header) == user.call.appendedTo()
                        && mayBorrow(header, user.call)
                ? user
                : null;
    }

    private static boolean mayBorrow(Value header, RuntimeCall call) {
        int position = call.positionOf(header);
        return (call.isBuiltIn() || TRUSTED.contains(call.instruction().owner))
                && position >= 0
                && position < Type.getArgumentCount(call.instruction().desc) + call.receivers()
                && RuntimeTypes.isSlice(call.parameterType(position).getInternalName())
                && (!call.effect().keeps().contains(position) || call.operation() == Operation.APPEND_TO_SECOND)
                && !call.effect().escapes().contains(position);
    }
}
