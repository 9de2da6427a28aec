// A split leaves both chunks on one array, but the left one's capacity ends where the right one begins.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RopeChunkSplit {
    static class Chunk {
        ByteSlice text;
        Chunk next;

        Chunk(ByteSlice text, Chunk next) {
            this.text = text;
            this.next = next;
        }
    }

    static class Rope {
        Chunk first;
        LongSlice rejected = nil(INT);

        Rope(Chunk first) {
            this.first = first;
        }

        boolean insert(long position, int letter) {
            Chunk c = first;
            long at = position;
            while (c != null && at > len(c.text)) {
                at -= len(c.text);
                c = c.next;
            }
            if (c == null || at < 0) {
                rejected = append(rejected, position);
                return false;
            }
            c.text = append(c.text, 0);
            copy(c.text.from(at + 1), c.text.from(at));
            c.text.set(at, letter);
            if (len(c.text) >= 6) {
                split(c);
            }
            return true;
        }
    }

    static void split(Chunk c) {
        long mid = len(c.text) / 2;
        c.next = new Chunk(c.text.from(mid), c.next);
        c.text = c.text.slice(0, mid, mid);
    }

    public static void main(String[] args) {
        Rope r = new Rope(new Chunk(nil(BYTE), null));
        ByteSlice word = fromString("abcdefg");
        for (int i = 0; i < len(word); i++) {
            r.insert(i, word.at(i));
        }
        r.insert(1, '-');
        r.insert(40, '?');
        for (Chunk c = r.first; c != null; c = c.next) {
            println(string(c.text));
        }
        println(r.rejected);
    }
}
