// The van should carry every load as it was handed over, but the hamper refills the array that the van holds.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LaundryHamperFlush {
    static class Van {
        GoSlice<GoSlice<String>> loads = nil(sliceType(STRING));

        void accept(GoSlice<String> load) {
            loads = append(loads, load);
        }
    }

    static class Hamper {
        private GoSlice<String> items = nil(STRING);
        private final Van van;

        Hamper(Van van) {
            this.van = van;
        }

        void add(String item) {
            items = append(items, item); // want: StaleAppend
            if (len(items) == 2) {
                flush();
            }
        }

        void flush() {
            van.accept(items); // want: StaleAppend
            items = items.to(0); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Van v = new Van();
        Hamper h = new Hamper(v);
        for (String item : strings("sheet", "towel", "apron", "smock")) {
            h.add(item); // want: StaleAppend
        }
        println(v.loads);
    }
}
