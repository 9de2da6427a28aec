package dev.goslice.effects;

/**
 * Something that some versions of Go's compiler believe of a library function, true or not, and that therefore decides
 * where an argument is placed. Written {@code go=WRITES:0,1:22-23}, or with {@code 22-} for every version from 1.22 on.
 */
public record Quirk(Belief belief, Operands operands, int firstMinor, int lastMinor) {
    /** What the compiler believes that the function does with the operands. */
    public enum Belief {
        WRITES,
        RETURNS,
        ESCAPES,
        ELEMENTS_ESCAPE
    }

    static Quirk parse(String text) {
        String[] parts = text.split(":");
        String[] versions = parts[2].split("-");
        int last = versions.length == 1 ? Integer.MAX_VALUE : Integer.parseInt(versions[1]);
        return new Quirk(Belief.valueOf(parts[0]), Operands.parse(parts[1]), Integer.parseInt(versions[0]), last);
    }
}
