package dev.goslice.internal;

import dev.goslice.ByteSlice;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets the library's other packages reach the arrays behind slices and strings, which users cannot. */
public final class Raw {
    private static @Nullable Access registered;

    /** Being a constant, it costs nothing in compiled code. */
    public static final Access ACCESS = load();

    private Raw() {}

    /** What {@code dev.goslice} provides. */
    public interface Access {
        /** The slice as its class, or a clear error if it is null or holds another Go type. */
        ByteSlice bytes(GoSlice<Byte> slice);

        /** The array behind a slice. */
        byte[] array(ByteSlice slice);

        /** Where in its array a slice starts. */
        int offset(ByteSlice slice);

        /** A string's bytes, not copied. They must neither be changed nor reach a user. */
        ByteSlice alias(GoString text);

        /** A string of these very bytes, which must never change again. */
        GoString alias(ByteSlice bytes);

        /** The numbers in a value, given as an interface holds it. */
        FixedData fixed(@Nullable Object data);
    }

    /** Called once, by the class that {@link #load} starts. */
    public static void register(Access access) {
        registered = access;
    }

    private static Access load() {
        try {
            Class.forName("dev.goslice.RawAccess");
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
        return Objects.requireNonNull(registered);
    }
}
