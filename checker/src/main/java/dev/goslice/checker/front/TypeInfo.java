package dev.goslice.checker.front;

import org.jspecify.annotations.Nullable;

/**
 * What lowering needs to know about a class.
 *
 * @param runtimeName its binary name within the runtime's package, if it belongs to the runtime
 */
record TypeInfo(
        String key, String binaryName, Kind kind, @Nullable String runtimeName) {
    static final TypeInfo NONE = new TypeInfo("", "", Kind.JDK, null);

    enum Kind {
        SLICE,
        GO_MAP,
        GO_TYPE,
        /** A runtime class that Go compares by content. */
        GO_VALUE,
        STRING,
        BOX,
        JAVA_COLLECTION,
        JAVA_MAP,
        /** Any other class of the JDK. */
        JDK,
        OTHER
    }

    /** Whether a value of this class is immutable and holds no slice. */
    boolean flat() {
        return kind == Kind.STRING || kind == Kind.BOX || kind == Kind.GO_TYPE;
    }
}
