// The log only grows, so later appends land beyond the end of an earlier snapshot.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AuditSnapshot {
    static class Audit {
        private GoSlice<String> entries = make(STRING, 0, 8);

        void note(String entry) {
            entries = append(entries, entry);
        }

        GoSlice<String> snapshot() {
            return entries;
        }
    }

    public static void main(String[] args) {
        Audit audit = new Audit();
        audit.note("open");
        GoSlice<String> before = audit.snapshot();
        audit.note("edit");
        audit.note("close");
        println(before, audit.snapshot());
    }
}
