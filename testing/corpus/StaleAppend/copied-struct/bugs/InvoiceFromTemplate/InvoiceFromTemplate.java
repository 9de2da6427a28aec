// Each invoice should end in its own line, but the copies of the template share one array of lines.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class InvoiceFromTemplate {
    static class Invoice {
        String customer = "";
        GoSlice<String> lines = nil(STRING);

        void add(String line) {
            lines = append(lines, line); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Invoice template = new Invoice();
        for (String line : strings("call-out", "labour", "tax")) {
            template.add(line);
        }
        Invoice ann = copyOf(template), bob = copyOf(template);
        ann.customer = "ann";
        bob.customer = "bob";
        ann.add("boiler");
        bob.add("tap"); // want: StaleAppend
        println(ann.customer, ann.lines, bob.customer, bob.lines);
    }
}
