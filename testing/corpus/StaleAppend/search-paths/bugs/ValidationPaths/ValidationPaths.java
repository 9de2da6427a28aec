// The error should name the blank field, but checking the next field overwrites the path that the error holds.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class ValidationPaths {
    static class Invalid extends Exception {
        final GoSlice<String> path;

        Invalid(GoSlice<String> path) {
            this.path = path;
        }
    }

    static void check(GoSlice<String> path, String value) throws Invalid {
        if (value.isEmpty()) {
            throw new Invalid(path);
        }
    }

    public static void main(String[] args) {
        GoSlice<String> path = append(make(STRING, 0, 8), "order", "address");
        GoSlice<String> names = strings("city", "zip"), values = strings("", "1010");
        List<Invalid> errors = new ArrayList<>();
        for (int i = 0; i < len(names); i++) {
            try {
                check(append(path, names.get(i)), values.get(i)); // want: StaleAppend
            } catch (Invalid e) {
                errors.add(e); // want: StaleAppend
            }
        }
        println("blank:", errors.get(0).path);
    }
}
