// The matching loan should be extended, but the new due day is written to the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RenewLibraryLoan {
    static class Loan {
        long book, due;
    }

    static boolean renew(GoSlice<Loan> loans, long book) {
        for (var loan : loans) {
            if (loan.book == book) {
                loan.due += 14; // want: RangeCopyWrite
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        GoSlice<Loan> loans = make(struct(Loan.class), 2);
        loans.ref(1).book = 8;
        boolean ok = renew(loans, 8);
        println(ok, loans.get(1).due);
    }
}
