// The panel should list only its jurors, but the constructor's size is a length and blank names come first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class JuryPanel {
    static class Panel {
        GoSlice<String> jurors;

        Panel(int expected) {
            jurors = make(STRING, expected); // want: MakeThenAppend
        }

        void seat(String name) {
            jurors = append(jurors, name); // want: MakeThenAppend
        }
    }

    public static void main(String[] args) {
        Panel p = new Panel(2);
        p.seat("ola"); // want: MakeThenAppend
        p.seat("raj");
        println(len(p.jurors), p.jurors);
    }
}
