// Two queries should refine one base query differently, but the first gets the condition of the second.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class QueryVariants {
    record Query(String table, GoSlice<String> conditions) {
        static Query from(String table) {
            return new Query(table, make(STRING, 0, 4));
        }

        Query where(String condition) {
            return new Query(table, Go.append(conditions, condition)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Query active = Query.from("users").where("active");
        Query minors = active.where("age<18");
        Query seniors = active.where("age>65"); // want: StaleAppend
        println(minors.table(), minors.conditions(), seniors.conditions());
    }
}
