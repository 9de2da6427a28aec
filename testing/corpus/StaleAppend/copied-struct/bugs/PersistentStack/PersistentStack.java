// Older versions of the stack should never change, but a push after a pop rewrites the top of the original.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PersistentStack {
    record Stack<T>(GoSlice<T> items) {
        Stack<T> push(T item) {
            return new Stack<>(items.append(item)); // want: StaleAppend
        }

        Stack<T> pop() {
            return new Stack<>(items.to(len(items) - 1));
        }
    }

    public static void main(String[] args) {
        Stack<String> original = new Stack<>(strings("a", "b", "c"));
        Stack<String> edited = original.pop().push("z"); // want: StaleAppend
        println(original.items(), edited.items());
    }
}
