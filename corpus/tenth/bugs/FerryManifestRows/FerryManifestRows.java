// Each value should be printed after its column name, but reading a row overwrites the header.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FerryManifestRows {
    static class Reader {
        ByteSlice rest;
        GoSlice<GoString> fields = nil(GO_STRING);

        Reader(ByteSlice text) {
            rest = text;
        }

        GoSlice<GoString> next() {
            var cut = Bytes.cut(rest, fromString("\n"));
            rest = cut.after();
            fields = fields.to(0);
            for (ByteSlice f : Bytes.split(cut.before(), fromString(","))) {
                fields = append(fields, string(f)); // want: StaleAppend
            }
            return fields;
        }
    }

    public static void main(String[] args) {
        Reader r = new Reader(fromString("vehicle,deck\nvan,2\nbike,1\n"));
        var header = r.next();
        while (len(r.rest) > 0) {
            var row = r.next(); // want: StaleAppend
            println(header.get(0), row.get(0), header.get(1), row.get(1));
        }
    }
}
