// The scan should cover the tickets from 100 to 300, but both bounds become the upper one and it finds nothing.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PawnTicketRange {
    record Bucket(ByteSlice prefix, GoSlice<String> keys) {
        static Bucket open(String name, GoSlice<String> keys) {
            ByteSlice prefix = nil(BYTE);
            prefix = appendAll(prefix, name);
            return new Bucket(append(prefix, '/'), keys);
        }

        void scan(ByteSlice start, ByteSlice end) {
            for (String k : keys) {
                if (string(k).compareTo(string(start)) >= 0 && string(k).compareTo(string(end)) < 0) {
                    println("found", k);
                }
            }
            println("scanned", string(start), string(end));
        }

        void between(String from, String to) {
            scan(appendAll(prefix, from), appendAll(prefix, to)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Bucket.open("pawn", strings("pawn/120", "pawn/250", "pawn/410")).between("100", "300");
    }
}
