package dev.goslice;

import dev.goslice.GoType.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints an operand under one verb, applying it to each part of a slice, array, map or struct. */
final class ValuePrinter {
    private static final String NIL = "<nil>";

    private final Directive directive;
    private final Appender out;

    /** While it reports a wrong verb, Go calls no String or Error method. */
    private boolean complaining;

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

    private void uncommonOperand(@Nullable Object value, int verb) {
        if (value == null) {
            if (verb == 'v' || verb == 'T') {
                directive.word(NIL);
            } else {
                wrongVerb(null, null, verb);
            }
            return;
        }
        GoType<?> type = Operands.typeOf(value);
        if (verb == 'T') {
            directive.string(GoString.of(Operands.typeName(value, type)), 's');
        } else if (verb == 'p' && type.kind.compareTo(Kind.STRING) > 0) {
            directive.address(Operands.address(value));
        } else if (verb == 'p' || verb == 'w') {
            wrongVerb(value, type, verb);
        } else {
            print(value, type, verb, true);
        }
    }

    /** {@code int=1}, as Go shows an operand that it could not use. */
    void typeAndValue(@Nullable Object value) {
        typeAndValue(value, value == null ? null : Operands.typeOf(value));
    }

    private void typeAndValue(@Nullable Object value, @Nullable GoType<?> type) {
        if (type == null) {
            out.put(NIL);
        } else {
            out.put(value == null ? type.toString() : Operands.typeName(value, type));
            out.put('=');
            print(value, type, 'v', true);
        }
    }

    private void wrongVerb(@Nullable Object value, @Nullable GoType<?> type, int verb) {
        complaining = true;
        out.put("%!");
        out.putRune(verb);
        out.put('(');
        typeAndValue(value, type);
        out.put(')');
        complaining = false;
    }

    private void print(@Nullable Object value, GoType<?> type, int verb, boolean outermost) {
        boolean printed = value == null
                ? nil(type, verb)
                : switch (type.kind) {
                    case BOOL -> bool(value, verb);
                    case SIGNED, UNSIGNED ->
                        directive.integer(Operands.integer(value, type), type.kind == Kind.SIGNED, verb);
                    case FLOAT ->
                        directive.floating(((Number) value).doubleValue(), (int) type.size() * Byte.SIZE, verb);
                    case STRING -> directive.string(GoString.of((CharSequence) value), verb);
                    case SLICE -> sequence((GoSlice<?>) value, type, verb, outermost);
                    case ARRAY -> sequence(((GoArray<?, ?>) value).elements, type, verb, false);
                    case MAP -> map((GoMap<?, ?>) value, type, verb);
                    case STRUCT -> described(value, verb) || struct(value, (StructType<?>) type, verb);
                    case POINTER, FUNC -> described(value, verb) || pointer(value, type, verb, outermost);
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

    private boolean described(Object value, int verb) {
        if (complaining || directive.goSyntax || "vsqxX".indexOf(verb) < 0) {
            return false;
        }
        GoString description = Operands.description(value);
        return description != null && directive.string(description, verb);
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
        print(value, type, verb, false);
        enclosing.remove(enclosing.size() - 1);
        return true;
    }

    private boolean sequence(GoSlice<?> elements, GoType<?> type, int verb, boolean outermost) {
        if (elements instanceof ByteSlice bytes && "sqxX".indexOf(verb) >= 0) {
            return directive.string(GoString.viewOf(bytes), verb);
        }
        if (open(outermost && elements instanceof ByteSlice ? "[]byte" : type, elements.isNil(), "[")) {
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
            print(member.valueIn(value), member.type(), verb, false);
        }
        close('}');
        return true;
    }

    private boolean pointer(Object value, GoType<?> type, int verb, boolean outermost) {
        if (value instanceof Enum<?> constant) {
            return directive.integer(constant.ordinal(), true, verb);
        }
        if (outermost && value instanceof MessageError error) {
            out.put('&');
            open("errors.errorString", false, "{");
            label("s");
            print(error.error(), Go.GO_STRING, verb, false);
            close('}');
            return true;
        }
        Object target = outermost && value instanceof Ptr<?> pointer ? pointer.get() : null;
        GoType<?> targetType = target == null ? type : Operands.typeOf(target);
        if (targetType.kind.compareTo(Kind.SLICE) < 0 || targetType.kind.compareTo(Kind.STRUCT) > 0) {
            return address(value, type, verb);
        }
        if (targetType.kind != Kind.STRUCT || !described(target, verb)) {
            out.put('&');
            print(target, targetType, verb, false);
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
