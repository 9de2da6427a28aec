package dev.goslice.checker.ir;

/**
 * Classes and members are known by keys of the form {@code top.Level:Nested#member}, which stay the same from one
 * compilation to the next and lead to the sidecar that describes them.
 */
public final class Keys {
    /** The field in which a pointer, or the result of a lookup, holds its value. */
    public static final String POINTEE = "#value";

    /** Stands for the elements of a slice, map or collection, as if they were one field. */
    public static final String ELEMENTS = "#[]";

    /** The buffer inside an object of the library. */
    public static final String BUFFER = "#buffer";

    /** The object whose fields a copy started with. */
    public static final String ORIGINAL = "#original";

    /** The method that a new thread runs. */
    public static final String RUN = "java.lang.Runnable:#run()";

    /** The error among the results of a method of the library. */
    public static final String ERROR = "#err";

    /** What a method is taken to call if some of its code does not compile, or could not be translated. */
    public static final String UNSEEN = "#unseen";

    /** The function that a trace calls in place of changes to fields and containers which a limit has left out. */
    public static final String LEFT_OUT = "#left-out";

    private Keys() {}

    public static String ofClass(String topLevel, String nested) {
        return topLevel + ':' + nested;
    }

    public static String ofMember(String classKey, CharSequence member) {
        return classKey + '#' + member.toString();
    }

    public static String topLevel(String key) {
        return key.substring(0, Math.max(0, key.indexOf(':')));
    }

    public static String owner(String memberKey) {
        return memberKey.substring(0, Math.max(0, memberKey.indexOf('#')));
    }

    public static String memberName(String key) {
        return key.substring(key.lastIndexOf('#') + 1);
    }
}
