// The first tab should be charged, but opening a second moves the tabs and the charge is lost.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OpenTabTotal {
    static class Tab {
        long owed;
    }

    static class Bar {
        GoSlice<Tab> tabs = nil(struct(Tab.class));

        Tab open() {
            tabs = append(tabs, new Tab()); // want: StaleAlias
            return tabs.ref(len(tabs) - 1);
        }
    }

    public static void main(String[] args) {
        Bar bar = new Bar();
        Tab first = bar.open();
        Tab second = bar.open(); // want: StaleAlias
        first.owed += 7; // want: StaleAlias
        second.owed += 9;
        println(bar.tabs.get(0).owed, bar.tabs.get(1).owed);
    }
}
