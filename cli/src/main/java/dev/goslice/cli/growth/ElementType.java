package dev.goslice.cli.growth;

import dev.goslice.cli.source.InputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** All that growth needs to know of a slice's elements. */
public record ElementType(long size, boolean hasPointers) {
    private static final Pattern ARRAY = Pattern.compile("\\[(\\d{1,9})](.+)");
    private static final Pattern REFERENCE = Pattern.compile("(\\*|map\\[|func\\(|chan ).+");
    private static final Pattern STRUCT = Pattern.compile("(\\d{1,9})(p?)");
    private static final long LARGEST = 1L << 31;

    /** Reads a type as Go writes it, or a struct's size in bytes, followed by {@code p} if it holds pointers. */
    public static ElementType parse(String name, int wordSize) {
        Matcher array = ARRAY.matcher(name);
        if (array.matches()) {
            ElementType element = parse(array.group(2), wordSize);
            long size = element.size * Long.parseLong(array.group(1));
            if (size > LARGEST) {
                throw new InputException(name + " is too large to be an element");
            }
            return new ElementType(size, element.hasPointers && size > 0);
        }
        Matcher struct = STRUCT.matcher(name);
        if (struct.matches()) {
            return new ElementType(
                    Long.parseLong(struct.group(1)), !struct.group(2).isEmpty());
        }
        if (name.startsWith("[]")) {
            return new ElementType(3L * wordSize, true);
        }
        return REFERENCE.matcher(name).matches() ? new ElementType(wordSize, true) : builtIn(name, wordSize);
    }

    private static ElementType builtIn(String name, int wordSize) {
        return switch (name) {
            case "struct{}" -> new ElementType(0, false);
            case "bool", "byte", "int8", "uint8" -> new ElementType(1, false);
            case "int16", "uint16" -> new ElementType(2, false);
            case "rune", "int32", "uint32", "float32" -> new ElementType(4, false);
            case "int64", "uint64", "float64", "complex64" -> new ElementType(8, false);
            case "complex128" -> new ElementType(16, false);
            case "int", "uint", "uintptr" -> new ElementType(wordSize, false);
            case "string", "any", "error", "interface{}" -> new ElementType(2L * wordSize, true);
            default ->
                throw new InputException("unknown element type '" + name + "': give a Go type such as byte, int,"
                        + " string, *T, []T or [4]int, or a struct's size such as 24 (24p if it holds pointers)");
        };
    }
}
