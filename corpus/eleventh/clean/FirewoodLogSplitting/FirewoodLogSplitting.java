// Each pointer is written before the append and is not used again in that iteration.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FirewoodLogSplitting {
    static class Billet {
        long girth;

        Billet(long girth) { this.girth = girth; }
    }

    public static void main(String[] args) {
        var pile = sliceOf(struct(Billet.class), new Billet(40), new Billet(12));
        for (int i = 0; i < len(pile); ) {
            Billet b = pile.ref(i);
            if (b.girth <= 15) {
                i++;
                continue;
            }
            b.girth /= 2;
            pile = append(pile, b);
        }
        println(pile);
    }
}
