// The scratch buffer is reused for every ticket, but the archive copies what it is given.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TicketArchive {
    static class Archive {
        GoSlice<ByteSlice> items = nil(sliceType(BYTE));

        void keep(ByteSlice data) {
            ByteSlice own = make(BYTE, len(data));
            copy(own, data);
            items = append(items, own);
        }
    }

    public static void main(String[] args) {
        Archive archive = new Archive();
        ByteSlice scratch = make(BYTE, 0, 16);
        for (String seat : strings("a1", "b7")) {
            scratch = appendAll(append(scratch.to(0), '#'), seat);
            archive.keep(scratch);
        }
        archive.items.forEach(t -> println(string(t)));
    }
}
