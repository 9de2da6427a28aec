package dev.goslice;

import dev.goslice.GoType.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints an operand under one verb, applying it to each part of a slice, array, map or struct. */
final class ValuePrinter {
    private static final String NIL = "<nil>";

    private final Directive directive;
    private final Appender out;

    /** Go calls no String or Error method while it reports a wrong verb, or inside an unexported field. */
    private boolean noMethods;

    /** Whether a method's panic is being printed. A second panic during that is thrown rather than printed. */
    private boolean showingPanic;

    /** The structs being printed that were found in interfaces. One that turns up again must have been a pointer. */
    private @Nullable List<Object> enclosing;

    ValuePrinter(Directive directive) {
        this.directive = directive;
        this.out = directive.out;
    }

    void operand(@Nullable Object value, int verb) {
        boolean printed = value instanceof Long || value instanceof Integer
                ? directive.integer(((Number) value).longValue(), true, verb)
                : (value instanceof GoString || value instanceof String)
                        && directive.string(GoString.of((CharSequence) value), verb);
        if (!printed) {
            uncommonOperand(value, verb);
        }
    }

    private void uncommonOperand(@Nullable Object operand, int verb) {
        if (operand == null) {
            if (verb == 'v' || verb == 'T') {
                directive.word(NIL);
            } else {
                wrongVerb(null, null, verb);
            }
            return;
        }
        GoType<?> type = Operands.typeOf(operand);
        Object value = Operands.valueOf(operand);
        boolean boxedValue = operand instanceof Boxed<?> && type instanceof CompositeType<?>;
        if (verb == 'T') {
            directive.string(GoString.of(Operands.typeName(value, type)), 's');
        } else if (verb == 'p' && type.kind.compareTo(Kind.STRING) > 0 && !boxedValue) {
            directive.address(Operands.address(value));
        } else if (verb == 'p' || verb == 'w') {
            wrongVerb(value, type, verb);
        } else {
            held(operand, type, verb, true);
        }
    }

    /** {@code int=1}, as Go shows an operand that it could not use. */
    void typeAndValue(@Nullable Object operand) {
        if (operand == null) {
            out.put(NIL);
        } else {
            GoType<?> type = Operands.typeOf(operand);
            out.put(Operands.typeName(Operands.valueOf(operand), type));
            out.put('=');
            held(operand, type, 'v', true);
        }
    }

    private void wrongVerb(@Nullable Object value, @Nullable GoType<?> type, int verb) {
        boolean outer = noMethods;
        noMethods = true;
        out.put("%!");
        out.putRune(verb);
        out.put('(');
        if (type == null) {
            out.put(NIL);
        } else {
            out.put(Operands.typeName(value, type));
            out.put('=');
            structure(value, type, 'v', true);
        }
        out.put(')');
        noMethods = outer;
    }

    /** Prints what an interface holds. A subclass of {@link Boxed} has the value's methods itself. */
    private void held(Object operand, GoType<?> type, int verb, boolean outermost) {
        Object held = Objects.requireNonNull(Adapter.unwrap(operand));
        Object value = Operands.valueOf(held);
        if (!(held instanceof Boxed<?>) || held.getClass() == Boxed.class) {
            print(value, type, verb, outermost);
        } else if (!described(held, verb)) {
            structure(value, type, verb, outermost);
        }
    }

    private void print(@Nullable Object value, GoType<?> type, int verb, boolean outermost) {
        Object receiver = noMethods
                ? null
                : value == null && type instanceof PointerType<?> pointer && Methods.mayPrint(pointer.target)
                        ? TypedNils.of(pointer)
                        : Operands.receiver(value, type);
        if (receiver == null || !described(receiver, verb)) {
            structure(value, type, verb, outermost);
        }
    }

    /** Prints a value without asking for its own methods. */
    private void structure(@Nullable Object value, GoType<?> type, int verb, boolean outermost) {
        boolean printed = value == null || value instanceof Chan<?> chan && chan.isNil()
                ? nil(type, verb)
                : switch (type.kind) {
                    case BOOL -> bool(value, verb);
                    case SIGNED, UNSIGNED ->
                        directive.integer(Operands.integer(value, type), type.kind == Kind.SIGNED, verb);
                    case FLOAT ->
                        directive.floating(((Number) value).doubleValue(), (int) type.size() * Byte.SIZE, verb);
                    case STRING -> directive.string(GoString.of((CharSequence) value), verb);
                    case SLICE -> sequence((GoSlice<?>) value, type, verb, outermost);
                    case ARRAY -> sequence(((FixedArray<?, ?>) value).elements(), type, verb, false);
                    case MAP -> map((GoMap<?, ?>) value, type, verb);
                    case STRUCT -> struct(value, (StructType<?>) type, verb);
                    case POINTER, FUNC -> pointer(value, type, verb, outermost);
                    case INTERFACE -> dynamic(value, verb);
                };
        if (!printed) {
            wrongVerb(value, type, verb);
        }
    }

    // Each method below returns whether the verb applied.

    private boolean nil(GoType<?> type, int verb) {
        if (type.kind != Kind.INTERFACE) {
            return address(null, type, verb);
        }
        out.put(directive.goSyntax ? type + "(nil)" : NIL);
        return true;
    }

    private boolean bool(Object value, int verb) {
        if (verb != 't' && verb != 'v') {
            return false;
        }
        directive.word(value.toString());
        return true;
    }

    private boolean described(Object receiver, int verb) {
        Methods methods = new Methods(directive);
        String name = noMethods ? null : methods.nameFor(receiver, verb);
        if (name == null) {
            return false;
        }
        boolean nil = TypedNils.orNull(receiver) == null;
        try {
            if (!nil || receiver instanceof Fmt.PrintsNil) {
                methods.call(receiver, verb);
                return true;
            }
        } catch (RuntimeException thrown) {
            GoPanic panic = GoPanic.behind(thrown);
            if (panic == null || showingPanic && !nil) {
                throw thrown;
            }
            if (!nil) {
                showPanic(panic, name, verb);
                return true;
            }
        }
        out.put(NIL);
        return true;
    }

    private void showPanic(GoPanic panic, String method, int verb) {
        out.put("%!");
        out.putRune(verb);
        out.put("(PANIC=" + method + " method: ");
        ValuePrinter plain = new ValuePrinter(new Directive(out));
        plain.showingPanic = true;
        plain.operand(panic.value(), 'v');
        out.put(')');
        // For the rest of the operand, Go remembers that a width or precision was given, but resets it to 0.
        directive.width = Math.min(directive.width, 0);
        directive.precision = Math.min(directive.precision, 0);
    }

    private boolean dynamic(Object value, int verb) {
        GoType<?> type = Operands.typeOf(value);
        if (enclosing == null) {
            enclosing = new ArrayList<>();
        }
        for (Object outer : enclosing) {
            if (outer == value) {
                return address(value, type, verb);
            }
        }
        enclosing.add(value);
        held(value, type, verb, false);
        enclosing.remove(enclosing.size() - 1);
        return true;
    }

    private boolean sequence(GoSlice<?> elements, GoType<?> type, int verb, boolean outermost) {
        if (elements instanceof ByteSlice bytes && "sqxX".indexOf(verb) >= 0) {
            return directive.string(GoString.viewOf(bytes), verb);
        }
        if (open(outermost && type.equals(Go.sliceType(Go.BYTE)) ? "[]byte" : type, elements.isNil(), "[")) {
            for (int i = 0; i < elements.len; i++) {
                separate(i);
                print(elements.peek(i), elements.type, verb, false);
            }
            close(']');
        }
        return true;
    }

    private boolean map(GoMap<?, ?> map, GoType<?> type, int verb) {
        if (open(type, map.isNil(), "map[")) {
            List<Map.Entry<?, ?>> entries = new ArrayList<>();
            for (Map.Entry<?, ?> entry : map) {
                entries.add(entry);
            }
            entries.sort((a, b) -> Operands.compare(a.getKey(), b.getKey(), map.keyType));
            for (int i = 0; i < entries.size(); i++) {
                separate(i);
                print(entries.get(i).getKey(), map.keyType, verb, false);
                out.put(':');
                print(entries.get(i).getValue(), map.valueType, verb, false);
            }
            close(']');
        }
        return true;
    }

    private boolean struct(Object value, StructType<?> type, int verb) {
        List<StructField<?>> members = type.fields();
        open(type, false, "{");
        for (int i = 0; i < members.size(); i++) {
            StructField<?> member = members.get(i);
            separate(i);
            label(member.name());
            field(member, member.valueIn(value), verb);
        }
        close('}');
        return true;
    }

    private void field(StructField<?> field, @Nullable Object value, int verb) {
        if (field.isExported()) {
            print(value, field.type(), verb, false);
            return;
        }
        // The exported fields of an embedded struct are promoted, though its own name is not exported.
        boolean embedded =
                field.type().kind == Kind.STRUCT && field.type().toString().endsWith("." + field.name());
        boolean outer = noMethods;
        noMethods |= !embedded;
        structure(value, field.type(), verb, false);
        noMethods = outer;
    }

    private boolean pointer(Object value, GoType<?> type, int verb, boolean outermost) {
        if (value instanceof Enum<?> constant) {
            return directive.integer(constant.ordinal(), true, verb);
        }
        Object target = value instanceof Ptr<?> pointer ? pointer.get() : value;
        GoType<?> targetType = outermost ? Operands.pointee(type) : null;
        if (outermost && targetType == null && target != value && target != null) {
            // Go.ptr does not know its type, and a struct in it can only be meant as a value.
            targetType = Operands.typeOf(target);
            targetType = target instanceof Ptr<?> || targetType.kind != Kind.POINTER
                    ? targetType
                    : Operands.pointee(targetType);
        }
        if (targetType == null
                || targetType.kind.compareTo(Kind.SLICE) < 0
                || targetType.kind.compareTo(Kind.STRUCT) > 0) {
            return address(value, type, verb);
        }
        if (target == value || targetType.kind != Kind.STRUCT || !described(target, verb)) {
            out.put('&');
            structure(target, targetType, verb, false);
        }
        return true;
    }

    private boolean address(@Nullable Object value, GoType<?> type, int verb) {
        if (verb != 'v') {
            return "bodxX".indexOf(verb) >= 0 && directive.integer(Operands.address(value), false, verb);
        }
        if (directive.goSyntax) {
            out.put("(" + type + ")(" + (value == null ? "nil" : "0x" + Long.toHexString(Operands.address(value)))
                    + ")");
        } else if (value == null) {
            directive.word(NIL);
        } else {
            directive.address(Operands.address(value));
        }
        return true;
    }

    /** Begins a composite value, and says whether its parts are to follow. */
    private boolean open(Object typeName, boolean nil, String bracket) {
        out.put(directive.goSyntax ? typeName + (nil ? "(nil)" : "{") : bracket);
        return !(directive.goSyntax && nil);
    }

    private void separate(int position) {
        if (position > 0) {
            if (directive.goSyntax) {
                out.put(',');
            }
            out.put(' ');
        }
    }

    private void label(String name) {
        if (directive.named || directive.goSyntax) {
            out.put(name);
            out.put(':');
        }
    }

    private void close(char bracket) {
        out.put(directive.goSyntax ? '}' : bracket);
    }
}
