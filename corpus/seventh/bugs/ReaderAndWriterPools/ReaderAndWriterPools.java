// The read pool should be opened read-only, but opening the write pool replaces its last option.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReaderAndWriterPools {
    static class Pool {
        final GoSlice<String> options;

        Pool(GoSlice<String> options) {
            this.options = options;
        }
    }

    static Pool open(GoSlice<String> common, String mode) {
        return new Pool(append(common, "mode=" + mode)); // want: StaleAppend
    }

    public static void main(String[] args) {
        boolean secure = true;
        var common = strings("host=db", "user=app");
        if (secure) {
            common = append(common, "tls=on");
        }
        Pool reader = open(common, "ro");
        Pool writer = open(common, "rw"); // want: StaleAppend
        println(reader.options, writer.options);
    }
}
