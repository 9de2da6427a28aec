package dev.goslice.optimizer;

import dev.goslice.effects.Effect;
import org.jspecify.annotations.Nullable;

/** What the runtime's methods do with slice headers, as opposed to the arrays behind them. */
final class Headers {
    private Headers() {}

    /** Whether a value is a header that has just been made, and that goes to {@code user} alone. */
    static boolean isFresh(Value value, Value user) {
        Value source = value.uncast();
        if (source.call == null || source.onlyUser() != user || !source.call.isBuiltIn()) {
            return false;
        }
        return RuntimeTypes.isSlice(value.type)
                && switch (source.call.operation()) {
                    case NIL, MAKE, LITERAL, CONVERT, APPEND, APPEND_ALL, SLICE, FROM, TO -> true;
                    default -> false;
                };
    }

    /** The call that takes a header and is done with it on return; null if the header may be kept or compared. */
    static @Nullable Value borrower(Value header) {
        Value user = header.onlyUser();
        if (user == null || user.call == null || !isPassedAsSlice(header, user.call)) {
            return null;
        }
        int position = user.call.positionOf(header);
        Effect effect = user.call.effect();
        if (effect.keeps().contains(position) || effect.escapes().contains(position)) {
            return null;
        }
        boolean borrowed = switch (effect.operation()) {
            case LEN, CAP, IS_NIL, GET, SET, REF, SLICE, FROM, TO, APPEND -> position == 0 && user.call.isBuiltIn();
            case APPEND_ALL, COPY -> user.call.isBuiltIn();
            case READ -> true;
            default -> false;
        };
        return borrowed ? user : null;
    }

    /** Whether a value goes to a parameter declared as a slice, rather than being stored as an element. */
    static boolean isPassedAsSlice(Value value, RuntimeCall call) {
        int position = call.positionOf(value);
        return position >= 0
                && !call.instruction().name.equals("<init>")
                && RuntimeTypes.isSlice(call.parameterType(position).getInternalName());
    }
}
