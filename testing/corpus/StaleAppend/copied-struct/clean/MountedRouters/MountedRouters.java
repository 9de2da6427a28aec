// A mounted router starts from a clipped view of its parent's chain, so its first append moves it away.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MountedRouters {
    static class Router {
        GoSlice<String> chain = make(STRING, 0, 8);

        void use(String step) {
            chain = append(chain, step);
        }

        Router mount() {
            Router r = new Router();
            r.chain = Slices.clip(chain);
            return r;
        }
    }

    public static void main(String[] args) {
        Router root = new Router();
        root.use("recover");
        Router admin = root.mount();
        Router open = root.mount();
        admin.use("auth");
        open.use("cache");
        root.use("log");
        println(root.chain, admin.chain, open.chain);
    }
}
