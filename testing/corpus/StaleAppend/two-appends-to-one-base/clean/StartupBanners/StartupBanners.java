// The closures share a prefix with room to spare, but each appends and prints only when it is run.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class StartupBanners {
    static Runnable banner(GoSlice<String> prefix, String service) {
        return () -> {
            println(append(prefix, service));
        };
    }

    public static void main(String[] args) {
        GoSlice<String> prefix = append(make(STRING, 0, 4), "starting");
        GoSlice<Runnable> hooks = nil(funcType(Runnable.class));
        for (String service : strings("cache", "queue")) {
            hooks = append(hooks, banner(prefix, service));
        }
        for (Runnable hook : hooks) {
            hook.run();
        }
    }
}
