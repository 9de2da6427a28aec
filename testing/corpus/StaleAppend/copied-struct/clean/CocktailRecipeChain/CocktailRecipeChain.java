// Each step appends to a copy of the recipe and returns it, and the chain never forks.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CocktailRecipeChain {
    static class Recipe {
        GoSlice<String> parts = nil(STRING);

        Recipe with(String part) {
            Recipe r = copyOf(this);
            r.parts = append(r.parts, part);
            return r;
        }
    }

    public static void main(String[] args) {
        Recipe drink = new Recipe().with("ice").with("lime");
        for (String extra : strings("mint", "soda")) {
            drink = drink.with(extra);
        }
        println(drink.parts);
    }
}
