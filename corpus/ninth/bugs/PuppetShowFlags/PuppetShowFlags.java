// The script flag should be required, but the handle returned for it is stale once a second flag is defined.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PuppetShowFlags {
    static class Flag {
        String name = "";
        boolean required;

        void require() {
            required = true;
        }
    }

    static class FlagSet {
        StructSlice<Flag> flags = nil(struct(Flag.class));

        Flag define(String name) {
            Flag f = new Flag();
            f.name = name;
            flags = append(flags, f); // want: StaleAlias
            return flags.ref(len(flags) - 1);
        }
    }

    public static void main(String[] args) {
        FlagSet s = new FlagSet();
        Flag script = s.define("script");
        Flag stage = s.define("stage"); // want: StaleAlias
        script.require(); // want: StaleAlias
        stage.require();
        println(s.flags);
    }
}
