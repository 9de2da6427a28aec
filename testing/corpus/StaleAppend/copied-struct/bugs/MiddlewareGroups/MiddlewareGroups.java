// The admin group should check credentials, but the public group's cache step takes the place of that check.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MiddlewareGroups {
    static class Group {
        GoSlice<String> chain = make(STRING, 0, 8);

        void use(String step) {
            chain = append(chain, step); // want: StaleAppend
        }

        Group subgroup() {
            Group g = new Group();
            g.chain = chain; // want: StaleAppend
            return g;
        }
    }

    public static void main(String[] args) {
        Group root = new Group();
        root.use("recover");
        Group admin = root.subgroup();
        Group open = root.subgroup();
        admin.use("auth");
        open.use("cache"); // want: StaleAppend
        println(admin.chain, open.chain);
    }
}
