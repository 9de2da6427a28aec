// The loop's copy is redacted on purpose and handed to the exporter, and the stored accounts keep their secrets.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Consumer;

public class RedactedExport {
    static class Account {
        String name = "", secret = "";

        void redact() {
            secret = "***";
        }
    }

    static void export(GoSlice<Account> accounts, Consumer<Account> exporter) {
        accounts.forEach(a -> {
            a.redact();
            exporter.accept(a);
        });
    }

    public static void main(String[] args) {
        GoSlice<Account> accounts = make(struct(Account.class), 1);
        accounts.ref(0).name = "ann";
        accounts.ref(0).secret = "tulip";
        export(accounts, a -> println(a.name, a.secret));
        println(accounts.get(0).secret);
    }
}
