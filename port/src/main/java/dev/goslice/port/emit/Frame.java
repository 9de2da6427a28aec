package dev.goslice.port.emit;

import dev.goslice.port.go.Node;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.JavaType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Go function or function literal that is being written. */
final class Frame {
    private final Node code;
    final List<Type> results;
    final JavaType javaResult;

    /** Its named results, once they are declared. */
    final List<Symbol> named = new ArrayList<>();

    /** The statements around the current one that a jump can leave, innermost last. */
    final List<Jumps.Target> targets = new ArrayList<>();

    /** The variable that holds its deferred calls, unless try and finally will do. */
    @Nullable
    String deferred;

    /** The block that a return leaves, if deferred calls may still change the results. */
    Jumps.@Nullable Target exit;

    Frame(Node code, List<Type> results, JavaType javaResult) {
        this.code = code;
        this.results = results;
        this.javaResult = javaResult;
    }

    Node code() {
        return code;
    }
}
