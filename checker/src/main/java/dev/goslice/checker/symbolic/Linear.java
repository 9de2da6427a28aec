package dev.goslice.checker.symbolic;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A constant plus a sum of multiples of symbols, which are in the order of their ids. */
public final class Linear implements Value {
    private static final Symbol[] NO_SYMBOLS = {};
    private static final long[] NO_FACTORS = {};
    private static final long[] UNIT_FACTOR = {1};
    private static final Linear[] SMALL = new Linear[16];

    static {
        for (int i = 0; i < SMALL.length; i++) {
            SMALL[i] = new Linear(i, NO_SYMBOLS, NO_FACTORS);
        }
    }

    public static final Linear ZERO = of(0);
    public static final Linear ONE = of(1);

    public final long constant;
    final Symbol[] symbols;
    final long[] factors;

    private Linear(long constant, Symbol[] symbols, long[] factors) {
        this.constant = constant;
        this.symbols = symbols;
        this.factors = factors;
    }

    static Linear of(long constant) {
        return constant >= 0 && constant < SMALL.length
                ? SMALL[(int) constant]
                : new Linear(constant, NO_SYMBOLS, NO_FACTORS);
    }

    static Linear of(Symbol symbol) {
        return new Linear(0, new Symbol[] {symbol}, UNIT_FACTOR);
    }

    public boolean isConstant() {
        return symbols.length == 0;
    }

    public boolean isZero() {
        return constant == 0 && symbols.length == 0;
    }

    Linear plus(long addend) {
        if (addend == 0) {
            return this;
        }
        return isConstant() ? of(constant + addend) : new Linear(constant + addend, symbols, factors);
    }

    public Linear plus(Linear other) {
        return isZero() ? other : plusTimes(other, 1);
    }

    public Linear minus(Linear other) {
        return this == other ? ZERO : plusTimes(other, -1);
    }

    Linear times(long factor) {
        return factor == 1 ? this : scaled(factor, 0);
    }

    /** The number that is natural exactly when this one is not. */
    Linear negatedMinusOne() {
        return scaled(-1, -1);
    }

    private Linear scaled(long factor, long addend) {
        if (isConstant() || factor == 0) {
            return of(constant * factor + addend);
        }
        long[] products = new long[factors.length];
        for (int i = 0; i < products.length; i++) {
            products[i] = factors[i] * factor;
        }
        return new Linear(constant * factor + addend, symbols, products);
    }

    Linear plusTimes(Linear other, long factor) {
        if (other.isConstant() || factor == 0) {
            return plus(other.constant * factor);
        }
        if (isConstant()) {
            return factor == 1 ? other.plus(constant) : other.scaled(factor, constant);
        }
        if (factor == -1 && differsByConstantFrom(other)) {
            return of(constant - other.constant);
        }
        Symbol[] merged = new Symbol[symbols.length + other.symbols.length];
        long[] sums = new long[merged.length];
        int count = 0;
        int mine = 0;
        int theirs = 0;
        while (mine < symbols.length || theirs < other.symbols.length) {
            int myId = mine < symbols.length ? symbols[mine].id : Integer.MAX_VALUE;
            int theirId = theirs < other.symbols.length ? other.symbols[theirs].id : Integer.MAX_VALUE;
            merged[count] = myId <= theirId ? symbols[mine] : other.symbols[theirs];
            sums[count] =
                    (myId <= theirId ? factors[mine++] : 0) + (theirId <= myId ? other.factors[theirs++] * factor : 0);
            if (sums[count] != 0) {
                count++;
            }
        }
        long total = constant + other.constant * factor;
        if (count == 0) {
            return of(total);
        }
        return count == merged.length
                ? new Linear(total, merged, sums)
                : new Linear(total, Arrays.copyOf(merged, count), Arrays.copyOf(sums, count));
    }

    /** A bit for each symbol, by its id, for telling at a glance that one is absent. */
    long symbolBits() {
        long bits = 0;
        for (Symbol symbol : symbols) {
            bits |= 1L << symbol.id;
        }
        return bits;
    }

    long factorOf(Symbol symbol) {
        for (int i = 0; i < symbols.length; i++) {
            if (symbols[i] == symbol) {
                return factors[i];
            }
        }
        return 0;
    }

    public boolean mentionsLength() {
        for (Symbol symbol : symbols) {
            if (symbol.role == Symbol.Role.LENGTH) {
                return true;
            }
        }
        return false;
    }

    /** Whether a caller can work this number out from what it passes in. */
    boolean isOfInputs() {
        for (Symbol symbol : symbols) {
            if (symbol.source == null || !symbol.source.input) {
                return false;
            }
        }
        return true;
    }

    public boolean differsByConstantFrom(Linear other) {
        int same = symbols.length == other.symbols.length ? 0 : -1;
        while (same >= 0
                && same < symbols.length
                && symbols[same] == other.symbols[same]
                && factors[same] == other.factors[same]) {
            same++;
        }
        return same == symbols.length;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Linear other && constant == other.constant && differsByConstantFrom(other);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(constant) * 31 + (symbols.length == 0 ? 0 : symbols[0].id);
    }

    /** Whether something unknown is subtracted in it. */
    public boolean isDifference() {
        for (long factor : factors) {
            if (factor < 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether it rises with the first unknown of the other number. */
    public boolean growsWith(Linear other) {
        return !other.isConstant() && factorOf(other.symbols[0]) > 0;
    }
}
