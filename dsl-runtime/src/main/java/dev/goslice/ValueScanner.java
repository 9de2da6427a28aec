package dev.goslice;

import static dev.goslice.ScanInput.END;

import dev.goslice.GoType.Kind;
import dev.goslice.ScanInput.Failure;
import dev.goslice.io.Io;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads one value under one verb, and stores it through a pointer. It consumes only the runes that could belong to a
 * value of the pointer's type.
 */
final class ValueScanner {
    private final ScanInput in;
    private final int verb;

    /** The text of a number, so far. */
    private final StringBuilder token = new StringBuilder();

    ValueScanner(ScanInput in, int verb) {
        this.in = in;
        this.verb = verb;
    }

    void scanInto(@Nullable Object operand) {
        Object held = Misuse.notNull(Adapter.unwrap(operand), "a pointer");
        if (held instanceof Fmt.Scanner scanner) {
            GoError err = scanner.scan(in, verb);
            if (err != null) {
                throw new Failure(err == Errors.EOF ? Io.ERR_UNEXPECTED_EOF : err);
            }
            return;
        }
        GoType<?> type = Dynamic.typeOf(held);
        Object value = Operands.valueOf(held);
        GoType<?> target = value instanceof Ptr<?> pointer ? targetOf(pointer, type) : null;
        boolean bytes = target instanceof SliceType<?> slice && slice.element.nil() instanceof ByteSlice;
        if (value == null || target == null || target.kind.compareTo(Kind.STRING) > 0 && !bytes) {
            String problem = type instanceof PointerType<?> ? "can't scan type: " : "type not a pointer: ";
            throw new Failure(problem + Operands.typeName(value, type));
        }
        store((Ptr<?>) value, target);
    }

    /** The type that a pointer points to. An unboxed {@link Ptr} does not record it, so its present value decides. */
    private static @Nullable GoType<?> targetOf(Ptr<?> pointer, GoType<?> type) {
        GoType<?> stated = Operands.pointee(type);
        if (stated != null || pointer instanceof Ptr.ToElement<?>) {
            return stated != null ? stated : ((Ptr.ToElement<?>) pointer).element.type;
        }
        Object present = pointer.get();
        return present == null ? null : FieldTypes.basic(present.getClass());
    }

    @SuppressWarnings("unchecked")
    private <T> void store(Ptr<?> pointer, GoType<T> type) {
        Object value = switch (type.kind) {
            case BOOL -> bool();
            case SIGNED, UNSIGNED -> integer(type);
            case FLOAT -> floating(type);
            case STRING -> string();
            default -> bytes(string(), (GoSlice<Byte>) type.zero(), type.isNamed());
        };
        ((Ptr<T>) pointer).set(type.convert(value));
    }

    /**
     * For a plain {@code []byte} Go uses a conversion, which rounds the capacity up. A named type gets exactly its
     * length.
     */
    private static GoSlice<Byte> bytes(GoString text, GoSlice<Byte> nil, boolean named) {
        GoSlice<Byte> bytes =
                nil.type.make(text.len, named || nil.type.isNamed() ? text.len : Growth.roundUp(text.len, false));
        Go.copy(bytes, text);
        return bytes;
    }

    private void begin() {
        in.skipSpace();
        in.expectMore();
    }

    private void requireVerb(String verbs, Object kind) {
        if (verbs.indexOf(verb) < 0) {
            throw new Failure(GoString.of("bad verb '%").concat(GoString.fromRune(verb), "' for " + kind));
        }
    }

    /** One letter is enough, and anything unknown is false; but a word that is begun must be finished. */
    private boolean bool() {
        begin();
        requireVerb("tv", "boolean");
        int first = in.next();
        String rest = first == 't' || first == 'T' ? "rue" : first == 'f' || first == 'F' ? "alse" : "";
        int matched = word(rest);
        if (matched > 0 && matched < rest.length()) {
            throw new Failure("syntax error scanning boolean");
        }
        return first == '1' || rest.equals("rue");
    }

    private long integer(GoType<?> type) {
        boolean signed = type.kind == Kind.SIGNED;
        int unused = Long.SIZE - (int) type.size() * Byte.SIZE;
        if (verb == 'c') {
            in.expectMore();
            long r = in.next();
            // Go asks whether it fits with a sign, even where the type has none.
            if (r << unused >> unused != r) {
                throw new Failure(GoString.of("overflow on character value ").concat(GoString.fromRune((int) r)));
            }
            return r;
        }
        begin();
        requireVerb("bdoUxXv", "integer");
        int base = integerToken(signed);
        Strconv.ParsedInt parsed =
                signed ? Strconv.parseInt(token, base, Long.SIZE) : Strconv.parseUint(token, base, Long.SIZE);
        long value = parsed.value();
        failOn(parsed.err());
        if ((signed ? value << unused >> unused : value << unused >>> unused) != value) {
            throw new Failure((signed ? "" : "unsigned ") + "integer overflow on token " + token);
        }
        return value;
    }

    /** Returns the base, or 0 if it is to be taken from the number's prefix. */
    private int integerToken(boolean signed) {
        if (verb == 'U' && (in.next() != 'U' || in.next() != '+')) {
            throw new Failure("bad unicode format ");
        }
        if (signed && verb != 'U') {
            take("+-");
        }
        if (verb == 'v' && take("0")) {
            digits(take("bB") ? 2 : take("oO") ? 8 : take("xX") ? 16 : 8, true);
            return 0;
        }
        int base = verb == 'b' ? 2 : verb == 'o' ? 8 : verb == 'd' || verb == 'v' ? 10 : 16;
        in.expectMore();
        if (!digits(base, verb == 'v')) {
            throw new Failure("expected integer");
        }
        return verb == 'v' ? 0 : base;
    }

    private double floating(GoType<?> type) {
        if (!type.isNamed()) {
            requireVerb("beEfFgGv", type);
        }
        begin();
        floatToken();
        // Unlike strconv, a decimal number may have a binary exponent, as %b prints it.
        int p = token.indexOf("x") < 0 && token.indexOf("X") < 0 ? token.indexOf("p") : -1;
        Strconv.ParsedFloat parsed = Strconv.parseFloat(p < 0 ? token : token.substring(0, p), type.size() * Byte.SIZE);
        Strconv.ParsedInt power = Strconv.atoi(p < 0 ? "0" : token.substring(p + 1));
        if ((parsed.err() != null ? parsed.err() : power.err()) instanceof Strconv.NumError bad) {
            throw new Failure(new Strconv.NumError(bad.func(), GoString.of(token), bad.err()));
        }
        return Math.scalb(parsed.value(), (int) Math.max(Math.min(power.value(), Short.MAX_VALUE), Short.MIN_VALUE));
    }

    private void floatToken() {
        if (word("nan") == 3) {
            return;
        }
        take("+-");
        if (word("inf") == 3) {
            return;
        }
        int base = word("0x") == 2 ? 16 : 10;
        digits(base, true);
        if (take(".")) {
            digits(base, true);
        }
        if (take(base == 16 ? "pP" : "eEpP")) {
            take("+-");
            digits(10, true);
        }
    }

    private GoString string() {
        requireVerb("svqxX", "string");
        begin();
        return switch (verb) {
            case 'q' -> quoted();
            case 'x', 'X' -> hexadecimal();
            default -> in.takeWhile(r -> !Unicode.isSpace(r)).toGoString();
        };
    }

    private GoString quoted() {
        int quote = in.next();
        if (quote != '"' && quote != '`') {
            throw new Failure("expected quoted string");
        }
        Appender inside = new Appender();
        for (int r = in.nextInToken(); r != quote; r = in.nextInToken()) {
            inside.putRune(r);
            if (r == '\\' && quote == '"') {
                inside.putRune(in.nextInToken());
            }
        }
        if (quote == '`') {
            return inside.toGoString();
        }
        Strconv.Unquoted unquoted = Strconv.unquote(GoString.of("\"").concat(inside.view(), "\""));
        failOn(unquoted.err());
        return unquoted.value();
    }

    private GoString hexadecimal() {
        Appender bytes = new Appender();
        for (int high = in.nextIf(r -> isDigit(r, 16)); high != END; high = in.nextIf(r -> isDigit(r, 16))) {
            int low = in.nextInToken();
            if (!isDigit(low, 16)) {
                throw new Failure("illegal hex digit");
            }
            bytes.put(Character.digit(high, 16) << 4 | Character.digit(low, 16));
        }
        if (bytes.len() == 0) {
            throw new Failure("no hex data for %x string");
        }
        return bytes.toGoString();
    }

    /** Takes as much of a word as is there, in either case, and returns how many letters that is. */
    private int word(String lowerCase) {
        int matched = 0;
        while (matched < lowerCase.length()
                && take("" + lowerCase.charAt(matched) + Character.toUpperCase(lowerCase.charAt(matched)))) {
            matched++;
        }
        return matched;
    }

    /** Takes all the digits that are there, and says whether there was one. */
    private boolean digits(int base, boolean underscores) {
        boolean any = false;
        while (take(r -> isDigit(r, base) || underscores && r == '_')) {
            any = true;
        }
        return any;
    }

    private boolean take(String oneOf) {
        return take(r -> oneOf.indexOf(r) >= 0);
    }

    private boolean take(IntPredicate test) {
        int r = in.nextIf(test);
        if (r != END) {
            token.append((char) r);
        }
        return r != END;
    }

    private static boolean isDigit(int r, int base) {
        return r <= Unicode.MAX_ASCII && Character.digit(r, base) >= 0;
    }

    private static void failOn(@Nullable GoError err) {
        if (err != null) {
            throw new Failure(err);
        }
    }
}
