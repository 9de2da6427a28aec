package dev.goslice;

import org.jspecify.annotations.Nullable;

/** The pairs of a {@link Strings.Replacer}, as a tree of the old strings' bytes. It never changes once it is built. */
final class Substitutions {
    static final Substitutions NONE = new Substitutions(new CharSequence[0]);

    private static final int NO_PAIR = Integer.MAX_VALUE;

    private final GoString[] olds;
    private final GoString[] news;
    private final @Nullable Node[] byFirstByte = new Node[1 << Byte.SIZE];

    /** The first pair whose old string is empty. */
    private int emptyPair = NO_PAIR;

    /** The bytes on the way here, and the first pair that has them as its old string. */
    private static final class Node {
        int pair = NO_PAIR;
        final byte last;

        @Nullable
        Node child;

        final @Nullable Node sibling;

        Node(byte last, @Nullable Node sibling) {
            this.last = last;
            this.sibling = sibling;
        }

        @Nullable
        Node after(byte b) {
            Node next = child;
            while (next != null && next.last != b) {
                next = next.sibling;
            }
            return next;
        }
    }

    Substitutions(CharSequence[] oldnew) {
        olds = new GoString[oldnew.length / 2];
        news = new GoString[olds.length];
        for (int pair = olds.length - 1; pair >= 0; pair--) {
            olds[pair] = GoString.of(oldnew[2 * pair]);
            news[pair] = GoString.of(oldnew[2 * pair + 1]);
            if (olds[pair].isEmpty()) {
                emptyPair = pair;
            } else {
                nodeFor(olds[pair]).pair = pair;
            }
        }
    }

    private Node nodeFor(GoString old) {
        Node node = byFirstByte[old.at(0)];
        if (node == null) {
            node = new Node((byte) old.at(0), null);
            byFirstByte[old.at(0)] = node;
        }
        for (int i = 1; i < old.len; i++) {
            Node next = node.after((byte) old.at(i));
            if (next == null) {
                next = new Node((byte) old.at(i), node.child);
                node.child = next;
            }
            node = next;
        }
        return node;
    }

    /** The string with every match replaced, or null if there is none. */
    @Nullable
    Appender apply(GoString s) {
        if (olds.length == 1 && emptyPair == NO_PAIR) {
            return Rewriting.replace(s, olds[0], news[0], -1);
        }
        Appender out = null;
        int copied = 0;
        boolean afterEmpty = false;
        for (int at = nextCandidate(s, 0); at <= s.len; ) {
            int pair = Math.min(firstPairAt(s, at), afterEmpty ? NO_PAIR : emptyPair);
            afterEmpty = pair != NO_PAIR && pair == emptyPair;
            if (pair == NO_PAIR) {
                at = nextCandidate(s, at + 1);
                continue;
            }
            out = out == null ? new Appender(Math.min(s.len + s.len / 4L + 16, Growth.MAX_ARRAY)) : out;
            out.putOverrunning(s.view(copied, at));
            out.putOverrunning(news[pair]);
            copied = at + olds[pair].len;
            at = nextCandidate(s, copied);
        }
        if (out != null) {
            out.put(s.view(copied, s.len));
        }
        return out;
    }

    private int nextCandidate(GoString s, int from) {
        int at = from;
        if (emptyPair == NO_PAIR) {
            while (at < s.len && byFirstByte[s.array[s.offset + at] & 0xFF] == null) {
                at++;
            }
        }
        return at;
    }

    private int firstPairAt(GoString s, int from) {
        int first = NO_PAIR;
        Node node = from < s.len ? byFirstByte[s.array[s.offset + from] & 0xFF] : null;
        for (int at = from + 1; node != null; at++) {
            first = Math.min(first, node.pair);
            node = at < s.len ? node.after(s.array[s.offset + at]) : null;
        }
        return first;
    }
}
