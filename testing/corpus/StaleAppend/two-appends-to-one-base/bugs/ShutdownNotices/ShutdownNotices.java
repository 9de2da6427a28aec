// Each deferred notice should name its own service, but both closures hold the same array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ShutdownNotices {
    static Runnable notice(GoSlice<String> words) {
        return () -> {
            println(words);
        };
    }

    public static void main(String[] args) {
        GoSlice<String> prefix = append(make(STRING, 0, 4), "stopping");
        GoSlice<Runnable> hooks = nil(funcType(Runnable.class));
        for (String service : strings("cache", "queue")) {
            hooks = append(hooks, notice(append(prefix, service))); // want: StaleAppend
        }
        for (Runnable hook : hooks) {
            hook.run();
        }
    }
}
