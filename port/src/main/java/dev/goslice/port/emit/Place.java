package dev.goslice.port.emit;

import dev.goslice.port.go.Range;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A variable, field, element or pointee.
 *
 * @param reader gives the value; for a struct or array, the object in place
 * @param writer gives the Java expression that stores a value
 * @param addresser gives a {@code Ptr} to it
 * @param isVariable whether it is a Java variable or field, to which {@code +=} applies
 */
record Place(
        Type type, Supplier<Code> reader, Function<Code, String> writer, Supplier<Code> addresser, boolean isVariable) {
    /** A value that is in no place. */
    static Place of(Code value, Type type) {
        return new Place(type, () -> value, ignored -> refuse(type), () -> refuse(type), false);
    }

    static <T> T refuse(Type type) {
        throw new Untranslatable("this " + type + " cannot be changed or pointed to in Java");
    }

    /** The place, at a point where its value is known to be in a range. */
    Place within(Range known) {
        return new Place(type, () -> read().within(known), writer, addresser, isVariable);
    }

    Code read() {
        return reader.get();
    }
}
