// The header saved before a failed attempt is restored, and the attempt only wrote beyond its length.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EngraverPlaqueRollback {
    static class Plaque {
        ByteSlice text = nil(BYTE);

        boolean digits(String field) {
            text = append(text, '#');
            for (int i = 0; i < len(field); i++) {
                if (field.charAt(i) < '0' || field.charAt(i) > '9') {
                    return false;
                }
                text = append(text, field.charAt(i));
            }
            return true;
        }

        void add(String field) {
            ByteSlice before = text;
            if (!digits(field)) {
                text = appendAll(before, field);
            }
            text = append(text, '/');
        }
    }

    public static void main(String[] args) {
        Plaque p = new Plaque();
        for (String field : strings("12", "3rd", "1987")) {
            p.add(field);
        }
        println(string(p.text));
    }
}
