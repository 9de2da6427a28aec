// The file should be attached to the draft, but the method has a value receiver and extends a copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DraftAttachments {
    static class Draft {
        String subject = "";
        GoSlice<String> files = nil(STRING);

        void attach(String file) {
            Draft d = copyOf(this);
            d.files = d.files.append(file); // want: DiscardedAppend
        }
    }

    public static void main(String[] args) {
        Draft draft = new Draft();
        draft.subject = "minutes";
        draft.attach("march.pdf");
        println(draft.subject, draft.files);
    }
}
