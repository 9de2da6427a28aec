package dev.goslice;

import static dev.goslice.Go.BYTE;
import static dev.goslice.Go.GO_STRING;
import static dev.goslice.Go.RUNE;
import static dev.goslice.Go.make;
import static dev.goslice.Go.nil;
import static dev.goslice.Go.sliceType;

import dev.goslice.bufio.Bufio;
import dev.goslice.io.fs.DirEntry;
import dev.goslice.io.fs.FileInfo;
import dev.goslice.io.fs.FileMode;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads and writes values in the notation of {@code testing/oracle/text}. */
final class TextNotation {
    private static final Map<String, IntPredicate> TESTS =
            Map.of("isSpace", Unicode::isSpace, "isLetter", Unicode::isLetter, "odd", r -> (r & 1) == 1);
    private static final Map<String, IntUnaryOperator> MAPPINGS =
            Map.of("toUpper", Unicode::toUpper, "same", r -> r, "scatter", r -> (r % 7 - 1) * r * 31);

    /** Values sit inside larger arrays, between bytes that a search would match if it strayed. */
    private static final int MARGIN = 9;

    private TextNotation() {}

    static Object read(String text, Type type) {
        return switch (type.getTypeName().replaceAll("\\b[a-z.]+\\.", "")) {
            case "CharSequence", "GoString" -> string(text);
            case "GoSlice<Byte>", "ByteSlice" -> bytes(text);
            case "GoSlice<? extends CharSequence>" -> list(text, GO_STRING, TextNotation::string);
            case "GoSlice<? extends GoSlice<Byte>>" -> list(text, sliceType(BYTE), TextNotation::bytes);
            case "IntSlice" -> list(text, RUNE, Integer::valueOf);
            case "int" -> (Object) (int) Long.parseLong(text);
            case "long" -> (Object) Long.parseLong(text);
            case "double" -> (Object) number(text);
            case "float" -> (Object) (float) number(text);
            case "Io$Reader" -> Scripted.source(text);
            case "Io$Writer", "Io$WriterAt" -> Scripted.sink(text);
            case "Io$ReaderAt", "Io$ByteReader" -> Strings.newReader(string(text));
            case "Reader" -> Bufio.newReaderSize(Scripted.source(text), 16);
            case "Writer" -> Bufio.newWriterSize(Scripted.sink(text), 16);
            case "Bufio$SplitFunc" -> Scripted.split(text);
            case "boolean" -> Boolean.valueOf(text);
            case "IntPredicate" -> TESTS.get(text);
            case "IntUnaryOperator" -> MAPPINGS.get(text);
            case "Object[]" -> FmtOperands.read(text);
            default -> throw new IllegalArgumentException("no notation for " + type);
        };
    }

    static double number(String text) {
        return text.equals("NaN") ? Double.NaN : Double.longBitsToDouble(Long.parseLong(text));
    }

    static GoString string(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        String framed = "a".repeat(MARGIN - 1) + "~c3" + text + "~a9" + "a".repeat(MARGIN - 1);
        for (int i = 0; i < framed.length(); i += framed.charAt(i) == '~' ? 3 : 1) {
            bytes.write(framed.charAt(i) == '~' ? HexFormat.fromHexDigits(framed, i + 1, i + 3) : framed.charAt(i));
        }
        return GoString.copyOf(bytes.toByteArray()).slice(MARGIN, bytes.size() - MARGIN);
    }

    static ByteSlice bytes(String text) {
        if (text.equals("nil")) {
            return nil(BYTE);
        }
        String[] parts = text.split("\\|");
        int end = MARGIN + Integer.parseInt(parts[1]);
        return make(BYTE, end + MARGIN).slice(MARGIN, MARGIN, end).appendAll(string(parts[0]));
    }

    private static <T> GoSlice<T> list(String text, GoType<T> type, Function<String, T> element) {
        String[] parts = text.split(";", -1);
        GoSlice<T> list = make(type, parts.length - 1);
        for (int i = 1; i < parts.length; i++) {
            list.set(i - 1, element.apply(parts[i]));
        }
        return list;
    }

    static String escape(GoString s) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < s.len(); i++) {
            int c = s.at(i);
            boolean plain = c >= ' ' && c < '~' && c != '|' && c != ';';
            out.append(plain ? Character.toString(c) : "~" + HexFormat.of().toHexDigits((byte) c));
        }
        return out.toString();
    }

    /** Go's results: a record's components, or else the one value. */
    static List<@Nullable Object> results(@Nullable Object value) throws ReflectiveOperationException {
        List<@Nullable Object> results = new ArrayList<>();
        if (value instanceof Record && !(value instanceof GoError)) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                results.add(component.getAccessor().invoke(value));
            }
        } else {
            results.add(value);
        }
        return results;
    }

    static String show(@Nullable Object value, ByteSlice base) {
        if (value == null || value instanceof GoSlice<?> slice && slice.isNil()) {
            return "nil";
        }
        if (value instanceof GoError error) {
            return "error " + escape(error.error());
        }
        if (value instanceof CharSequence text) {
            return escape(GoString.of(text));
        }
        if (value instanceof FileInfo info) {
            return escape(info.name()) + " "
                    + (info.isDir()
                            ? FileMode.string(FileMode.type(info.mode()))
                            : FileMode.string(info.mode() & ~077) + " " + info.size());
        }
        if (value instanceof DirEntry entry) {
            return escape(Fmt.sprint(entry));
        }
        if (isObject(value)) {
            return "object";
        }
        if (value instanceof Seq<?> seq) {
            return showLoops(seq, base);
        }
        if (value instanceof Float number) {
            return show(number.doubleValue(), base);
        }
        if (value instanceof Double number) {
            return number.isNaN() ? "NaN" : Long.toString(Double.doubleToLongBits(number));
        }
        if (value instanceof ByteSlice bytes) {
            int start = bytes.cap() > 0 && bytes.array == base.array ? bytes.offset - base.offset : -1;
            return escape(Go.string(bytes)) + "|" + bytes.cap() + "|" + start;
        }
        if (value instanceof GoSlice<?> slice) {
            StringBuilder out = new StringBuilder().append(slice.cap());
            slice.forEach(element -> out.append(';').append(show(element, base)));
            return out.toString();
        }
        return value.toString();
    }

    static boolean isObject(@Nullable Object value) {
        return value != null
                && !(value instanceof GoError || value instanceof FileInfo)
                && value.getClass().isAnnotationPresent(GoName.class);
    }

    /** What three loops get, of which the first stops after two elements. */
    private static String showLoops(Seq<?> seq, ByteSlice base) {
        StringBuilder out = new StringBuilder();
        for (int most : new int[] {2, -1, -1}) {
            out.append("loop");
            int count = 0;
            for (Object element : seq) {
                out.append(';').append(show(element, base));
                if (++count == most) {
                    break;
                }
            }
        }
        return out.toString();
    }
}
