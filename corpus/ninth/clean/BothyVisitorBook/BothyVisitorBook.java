// The book only ever grows at its end, so a read-only snapshot of it stays as it was.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BothyVisitorBook {
    static class Book {
        private GoSlice<String> entries = make(STRING, 0, 8);

        void sign(String name) {
            entries = append(entries, name);
        }

        GoSlice<String> snapshot() {
            return entries;
        }
    }

    public static void main(String[] args) {
        Book b = new Book();
        b.sign("una");
        b.sign("vik");
        GoSlice<String> before = b.snapshot();
        b.sign("wyn");
        GoSlice<String> after = b.snapshot();
        println(before, "then", after.from(len(before)));
    }
}
