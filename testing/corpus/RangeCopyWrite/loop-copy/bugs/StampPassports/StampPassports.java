// Every passport should gain a stamp, but the loop's copy is stored back before it is changed.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class StampPassports {
    static class Passport {
        long crossings;
        GoSlice<String> stamps = nil(STRING);
    }

    static void stampAll(GoSlice<Passport> passports, String country) {
        int i = 0;
        for (Passport p : passports) {
            passports.set(i++, p);
            p.crossings++; // want: RangeCopyWrite
            p.stamps = append(p.stamps, country); // want: RangeCopyWrite
        }
    }

    public static void main(String[] args) {
        GoSlice<Passport> passports = make(struct(Passport.class), 2);
        stampAll(passports, "peru");
        println(passports.get(1).crossings, passports.get(1).stamps);
    }
}
