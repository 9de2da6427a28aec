// Two orders branched from one builder should differ, but the branch shares the toppings' spare capacity.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PizzaBuilderBranch {
    static class Builder {
        final String size;
        GoSlice<String> toppings;

        Builder(String size, GoSlice<String> toppings) {
            this.size = size;
            this.toppings = toppings;
        }

        Builder add(String topping) {
            toppings = append(toppings, topping); // want: StaleAppend
            return this;
        }

        Builder branch() {
            return new Builder(size, toppings); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Builder base = new Builder("large", nil(STRING));
        for (String topping : strings("tomato", "cheese", "basil")) {
            base.add(topping);
        }
        Builder mild = base.branch().add("olives");
        Builder hot = base.branch().add("chilli"); // want: StaleAppend
        println(mild.size, mild.toppings);
        println(hot.size, hot.toppings);
    }
}
