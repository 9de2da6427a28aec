// The break should be put second on the agenda, but the tail was cut before the append moved the array and is written in vain.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AgendaSlot {
    static <T> GoSlice<T> insert(GoSlice<T> items, int at, T item) {
        GoSlice<T> tail = items.from(at);
        items = items.append(item); // want: StaleAlias
        copy(items.from(at + 1), tail);
        tail.set(0, item); // want: StaleAlias
        return items;
    }

    public static void main(String[] args) {
        println(insert(strings("hello", "budget", "close"), 1, "break"));
    }
}
