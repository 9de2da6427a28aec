// A fork gets a clipped view of the fillings, so neither it nor its parent can overwrite the other's.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class SandwichBuilderFork {
    static class Builder {
        private GoSlice<String> fillings;

        Builder(GoSlice<String> fillings) {
            this.fillings = fillings;
        }

        Builder add(String filling) {
            fillings = append(fillings, filling);
            return this;
        }

        Builder fork() {
            return new Builder(Slices.clip(fillings));
        }
    }

    public static void main(String[] args) {
        Builder base = new Builder(make(STRING, 0, 8));
        base.add("butter").add("lettuce");
        List<Builder> orders = new ArrayList<>();
        for (String extra : strings("egg", "ham")) {
            orders.add(base.fork().add(extra));
        }
        base.add("pickle");
        orders.forEach(order -> println(order.fillings));
        println(base.fillings);
    }
}
