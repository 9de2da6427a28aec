// Overtime should be paid and capped, but the cap is applied to the loop's copy of each payslip.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PayslipCeiling {
    static class Payslip {
        String name;
        String grade;
        long hours;
        long pay;

        Payslip(String name, String grade, long hours, long pay) {
            this.name = name;
            this.grade = grade;
            this.hours = hours;
            this.pay = pay;
        }
    }

    static GoSlice<String> settle(StructSlice<Payslip> slips, long ceiling) {
        GoSlice<String> review = nil(STRING);
        for (var each : slips.range()) {
            long i = each.index();
            Payslip slip = each.value();
            if (slip.hours == 0) {
                continue;
            }
            long rate = 0;
            switch (slip.grade) {
                case "junior" -> rate = 10;
                case "senior" -> rate = 20;
                default -> {
                    review = append(review, slip.name);
                    continue;
                }
            }
            long pay = rate * slip.hours;
            for (long h = 40; h < slip.hours; h += 5) {
                pay += rate;
            }
            slips.ref(i).pay = pay;
            if (pay > ceiling) {
                review = append(review, slip.name);
                slip.pay = ceiling; // want: RangeCopyWrite
            }
        }
        return review;
    }

    public static void main(String[] args) {
        var slips = sliceOf(struct(Payslip.class),
                new Payslip("ada", "senior", 55, 0),
                new Payslip("ben", "junior", 42, 0),
                new Payslip("cy", "temp", 8, 0));
        println(settle(slips, 1000));
        for (Payslip slip : slips) {
            println(slip.name, slip.pay);
        }
    }
}
