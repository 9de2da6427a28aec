// The receipt should name the redeemed item, but the delete shifts its neighbour under the pointer.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PawnshopRedeemedItem {
    static class Pledge {
        String item;
        long loan;

        Pledge(String item, long loan) {
            this.item = item;
            this.loan = loan;
        }
    }

    static void redeem(Ptr<StructSlice<Pledge>> shelf, int i) {
        Pledge p = shelf.get().ref(i);
        shelf.set(appendAll(shelf.get().to(i), shelf.get().from(i + 1))); // want: StaleAppend
        println("redeemed", p.item, p.loan); // want: StaleAppend
    }

    public static void main(String[] args) {
        var shelf = ptr(sliceOf(struct(Pledge.class), new Pledge("watch", 40), new Pledge("banjo", 75), new Pledge("ring", 90)));
        redeem(shelf, 0);
        println(shelf.get());
    }
}
