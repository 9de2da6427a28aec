package dev.goslice.port.emit;

import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import java.security.SecureRandom;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** The few functions by which Go's standard library asks its runtime for something that a JVM can give too. */
final class Intrinsics {
    /** These give zero values: GODEBUG and FIPS mode are off, this is no build machine of Go's, and stacks are empty. */
    private static final Set<String> INERT = Set.of(
            "internal/godebug.New",
            "internal/godebug.Value",
            "internal/godebug.IncNonDefault",
            "crypto/internal/fips140.getIndicator",
            "crypto/internal/fips140.setIndicator",
            "crypto/fips140.isBypassed",
            "runtime.Callers",
            "internal/testenv.Builder",
            "internal/testenv.SkipIfOptimizationOff");

    private Intrinsics() {}

    static boolean has(Symbol function) {
        return function.owner().listing().standard()
                && (isRandom(function) || INERT.contains(function.packagePath() + "." + function.name()));
    }

    private static boolean isRandom(Symbol function) {
        return function.name().equals("runtime_rand") || function.is("crypto/internal/sysrand", "Read");
    }

    /** The lines of the function's body. */
    static String code(Symbol function, Body body) {
        List<Type> results = function.type().signature().results();
        if (results.isEmpty() && isRandom(function)) {
            String target = Functions.parameters(
                            function.declaration().get("Type").get("Params"))
                    .get(0)
                    .orElseThrow()
                    .name();
            return "\nbyte[] random = new byte[" + target + ".len()];\nnew " + JavaType.of(SecureRandom.class)
                    + "().nextBytes(random);\n"
                    + Api.go("copy", JavaType.INT, target, Api.go("wrap", JavaType.OBJECT, "random")) + ";";
        } else if (results.isEmpty()) {
            return "";
        }
        Code value = isRandom(function)
                ? Api.call(ThreadLocalRandom.class, "current", JavaType.OBJECT).invoke("nextLong", JavaType.LONG)
                : body.descriptors.zero(results.get(0).dereferenced());
        return "\nreturn " + value + ";";
    }
}
