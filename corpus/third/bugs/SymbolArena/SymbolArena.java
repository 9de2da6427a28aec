// A suffix should be added to the first symbol alone, but its view runs on into the arena and the second symbol is overwritten.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SymbolArena {
    static class Arena {
        private ByteSlice data = make(BYTE, 0, 64);

        ByteSlice store(String name) {
            int start = len(data);
            data = data.appendAll(name);
            return data.from(start);
        }
    }

    public static void main(String[] args) {
        var arena = new Arena();
        ByteSlice open = arena.store("open");
        ByteSlice close = arena.store("close");
        ByteSlice wide = open.appendAll("64"); // want: StaleAppend
        println(string(wide), string(close));
    }
}
