package dev.goslice.effects;

/** A set of operand positions. The last bit stands for every later position, as varargs need. */
public record Operands(int mask) {
    public static final Operands NONE = new Operands(0);

    /** Reads {@code 0}, {@code 0,2} or {@code 1..}, the last meaning operand 1 and all after it. */
    static Operands parse(String text) {
        int mask = 0;
        for (String part : text.split(",")) {
            mask |= part.endsWith("..")
                    ? -1 << Integer.parseInt(part.substring(0, part.length() - 2))
                    : 1 << Integer.parseInt(part);
        }
        return new Operands(mask);
    }

    public boolean contains(int position) {
        return (mask >>> Math.min(position, Integer.SIZE - 1) & 1) != 0;
    }
}
