// Each callback appends only when it runs, and is done with the result before it returns.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PagerCallbacks {
    static Runnable pager(GoSlice<String> crew, String lead) {
        return () -> println("paging", append(crew, lead));
    }

    public static void main(String[] args) {
        var crew = append(make(STRING, 0, 4), "desk");
        Runnable day = pager(crew, "ivy");
        Runnable night = pager(crew, "sam");
        day.run();
        night.run();
    }
}
