// Each branch should extend its parent's lineage, but the cats are filed under the dogs' name.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TaxonomyBranches {
    record Taxon<T>(GoSlice<T> lineage) {
        Taxon<T> branch(T name) {
            return new Taxon<>(lineage.append(name)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        var hunters = new Taxon<>(nil(STRING)).branch("animal").branch("mammal").branch("carnivore");
        var cats = hunters.branch("felid");
        var dogs = hunters.branch("canid"); // want: StaleAppend
        println(cats.lineage(), dogs.lineage());
    }
}
