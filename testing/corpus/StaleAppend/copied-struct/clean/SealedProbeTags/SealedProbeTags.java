// Every probe's tags are clipped when it is made, so a child's append always copies.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SealedProbeTags {
    static final class Probe {
        private final GoSlice<String> tags;

        private Probe(GoSlice<String> tags) {
            this.tags = tags;
        }

        static Probe root() {
            return new Probe(nil(STRING));
        }

        Probe with(String tag) {
            return new Probe(Slices.clip(append(tags, tag)));
        }
    }

    public static void main(String[] args) {
        Probe base = Probe.root().with("eu").with("rack").with("disk");
        Probe read = base.with("read");
        Probe write = base.with("write");
        println(read.tags, write.tags);
    }
}
