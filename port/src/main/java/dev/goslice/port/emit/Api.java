package dev.goslice.port.emit;

import dev.goslice.Go;
import dev.goslice.GoString;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;

/** Short ways to name the library in generated code. */
final class Api {
    static final ClassName GO = ClassName.of(Go.class);
    static final JavaType GO_STRING = JavaType.of(GoString.class);

    private Api() {}

    /** A call to one of Go's built-ins. */
    static Code go(String function, JavaType result, Object... arguments) {
        return Code.call(GO.method(function), result, arguments);
    }

    static Code call(Class<?> owner, String function, JavaType result, Object... arguments) {
        return Code.call(JavaType.of(owner) + "." + function, result, arguments);
    }

    static String annotation(Class<?> type) {
        return "@" + JavaType.of(type);
    }
}
