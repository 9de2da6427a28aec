// The builder stores each append in its own field, so ignoring the builder it returns loses nothing.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FluentCommand {
    static class Command {
        private GoSlice<String> words = nil(STRING);

        Command arg(String word) {
            words = append(words, word);
            return this;
        }

        GoSlice<String> build() {
            return Slices.clone(words);
        }
    }

    public static void main(String[] args) {
        Command c = new Command().arg("git").arg("log");
        c.arg("-p");
        GoSlice<String> brief = append(c.build(), "-1");
        c.arg("--all");
        println(brief, c.build());
    }
}
