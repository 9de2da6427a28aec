// A pass with the right check byte should be accepted, but appending the secret to its body overwrites the check byte.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TurnstilePassCheck {
    static int digest(ByteSlice body, int secret) {
        int sum = 0;
        for (byte b : append(body, secret)) { // want: StaleAppend
            sum = (sum * 31 + (b & 0xFF)) % 251;
        }
        return sum;
    }

    static boolean valid(ByteSlice pass, int secret) {
        int n = len(pass) - 1;
        int want = digest(pass.to(n), secret); // want: StaleAppend
        return pass.at(n) == want;
    }

    public static void main(String[] args) {
        int check = digest(bytes(4, 9, 2), 77);
        println(valid(bytes(4, 9, 2, check), 77));
    }
}
