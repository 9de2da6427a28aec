// The struct copy gets its own clone of the nested slice before either show is extended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PuppetShowMatinee {
    static class Cast {
        GoSlice<String> puppets = nil(STRING);
    }

    static class Show {
        Cast cast = new Cast();

        Show fork() {
            Show c = copyOf(this);
            c.cast.puppets = Slices.clone(c.cast.puppets);
            return c;
        }
    }

    public static void main(String[] args) {
        Show evening = new Show();
        evening.cast.puppets = append(make(STRING, 0, 8), "Punch", "Judy");
        Show matinee = evening.fork();
        evening.cast.puppets = append(evening.cast.puppets, "Ghost");
        matinee.cast.puppets = append(matinee.cast.puppets, "Clown");
        println(evening, matinee);
    }
}
