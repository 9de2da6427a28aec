// One array is reused for formatting, but each ticket is converted to a string before the next.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TombolaTicketNumbers {
    public static void main(String[] args) {
        var scratch = array(BYTE, 24);
        GoSlice<GoString> tickets = nil(GO_STRING);
        for (long n = 98; n <= 101; n++) {
            ByteSlice b = scratch.slice().to(0).append('T');
            b = Strconv.appendInt(b, n, 10);
            tickets = append(tickets, string(b));
        }
        println(tickets);
    }
}
