package dev.goslice.checker.symbolic;

import org.jspecify.annotations.Nullable;

/** An unknown integer: a property of some value that the method did not make, or just something unknown. */
final class Symbol {
    enum Role {
        VALUE(0),
        LENGTH(1),
        SPARE(2);

        /** Its number in a sidecar. */
        final int code;

        Role(int code) {
            this.code = code;
        }

        static Role ofCode(int code) {
            return code == LENGTH.code ? LENGTH : code == SPARE.code ? SPARE : VALUE;
        }
    }

    final int id;
    final Role role;
    final @Nullable Obj source;

    Symbol(int id, Role role, @Nullable Obj source) {
        this.id = id;
        this.role = role;
        this.source = source;
    }

    boolean isNatural() {
        return role != Role.VALUE;
    }
}
