// Each employee should get their own chain of managers, but siblings share the last slot and both chains end in eve.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.List;

public class OrgChartChains {
    record Person(String name, List<Person> reports) {}

    static final GoMap<String, GoSlice<String>> chains = makeMap(STRING, sliceType(STRING));

    static Person person(String name, Person... reports) {
        return new Person(name, List.of(reports));
    }

    static void visit(Person p, GoSlice<String> above) {
        above = append(above, p.name()); // want: StaleAppend
        chains.set(p.name(), above); // want: StaleAppend
        for (Person r : p.reports()) {
            visit(r, above); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        visit(person("ann", person("bob", person("cy", person("dee"), person("eve")))), nil(STRING));
        println(chains.get("dee"), chains.get("eve"));
    }
}
