// Removal builds a new list, so the dispatch loop goes on over the old one undisturbed.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LifeboatPagerCrew {
    static class Station {
        GoSlice<String> crew = nil(STRING);

        void join(String name) {
            crew = append(crew, name);
        }

        void standDown(String name) {
            long i = Slices.index(crew, name);
            if (i >= 0) {
                crew = appendAll(crew.slice(0, i, i), crew.from(i + 1));
            }
        }

        void page(String ashore) {
            for (String name : crew) {
                println("paging", name);
                if (name.equals(ashore)) {
                    standDown(name);
                }
            }
        }
    }

    public static void main(String[] args) {
        Station s = new Station();
        s.join("gwen");
        s.join("huw");
        s.join("iolo");
        s.page("gwen");
        println(s.crew);
    }
}
