// Every delivery should be entered under its grower, but only a new account is stored, so later deliveries are lost.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CiderPressLedger {
    static class Account {
        LongSlice crates = nil(INT);
    }

    static class Ledger {
        final GoMap<String, Account> accounts = makeMap(STRING, struct(Account.class));

        void deliver(String grower, long crates) {
            var found = accounts.lookup(grower);
            if (found.ok()) {
                Account a = found.value();
                a.crates = append(a.crates, crates); // want: DiscardedAppend
                return;
            }
            Account opened = new Account();
            opened.crates = ints(crates);
            accounts.set(grower, opened);
        }
    }

    public static void main(String[] args) {
        Ledger l = new Ledger();
        l.deliver("moss", 4);
        l.deliver("vale", 9);
        l.deliver("moss", 6);
        println(l.accounts);
    }
}
