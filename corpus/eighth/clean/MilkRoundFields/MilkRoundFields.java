// A finished field is handed over with its array, and the next field starts from nil.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MilkRoundFields {
    static class Scanner {
        ByteSlice field = nil(BYTE);
        GoSlice<ByteSlice> fields = nil(sliceType(BYTE));

        ByteSlice take() {
            ByteSlice done = field;
            field = nil(BYTE);
            return done;
        }

        void write(String chunk) {
            for (int i = 0; i < len(chunk); i++) {
                if (chunk.charAt(i) == ',') {
                    fields = append(fields, take());
                } else {
                    field = append(field, chunk.charAt(i));
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner();
        s.write("gold top,ski");
        s.write("mmed,cream,");
        for (ByteSlice f : s.fields) {
            println(string(f));
        }
    }
}
