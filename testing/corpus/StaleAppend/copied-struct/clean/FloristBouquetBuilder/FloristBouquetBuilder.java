// The value receiver appends to a capped slice in its copy and returns that copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FloristBouquetBuilder {
    static class Bouquet {
        GoSlice<String> stems = nil(STRING);

        Bouquet with(String stem) {
            Bouquet b = copyOf(this);
            int n = len(b.stems);
            b.stems = append(b.stems.slice(0, n, n), stem);
            return b;
        }
    }

    public static void main(String[] args) {
        Bouquet base = new Bouquet().with("fern").with("ivy").with("moss");
        println(base.with("rose"), base.with("iris"), base);
    }
}
