package dev.goslice.port.go;

/** The name of a field or method. Unexported names of different packages differ, so those carry their package's path. */
public record MemberName(String text, String scope) {
    public static MemberName of(String text, String packagePath) {
        return new MemberName(text, isExported(text) ? "" : packagePath);
    }

    public static boolean isExported(String name) {
        return Character.getType(name.codePointAt(0)) == Character.UPPERCASE_LETTER;
    }

    public boolean isExported() {
        return isExported(text);
    }

    public boolean isBlank() {
        return text.equals("_");
    }
}
