// Two queries derived from one base should differ, but the value receiver copies only the header and both filter on the last condition.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SelectBuilderFork {
    static class Query {
        String table;
        GoSlice<String> conditions = nil(STRING);
        long limit;

        Query(String table) {
            this.table = table;
        }

        Query where(String condition) {
            Query q = copyOf(this);
            q.conditions = append(q.conditions, condition); // want: StaleAppend
            return q;
        }

        String text() {
            String s = "from " + table + " where " + Strings.join(conditions, " and ").toString();
            if (limit > 0) {
                s += " limit " + Long.toString(limit);
            }
            return s;
        }
    }

    static GoSlice<String> report(String role, GoSlice<String> regions) {
        GoSlice<String> statements = nil(STRING);
        Query base = new Query("orders");
        base = base.where("live");
        base = base.where("year=2020");
        switch (role) {
            case "admin" -> base.limit = 1000;
            case "agent" -> base = base.where("owner=me");
            default -> {
                return nil(STRING);
            }
        }
        for (String region : regions) {
            if (region.isEmpty()) {
                continue;
            }
            statements = append(statements, "use " + region);
        }
        Query paid = base.where("paid");
        Query overdue = base.where("overdue"); // want: StaleAppend
        return append(statements, paid.text(), overdue.text());
    }

    public static void main(String[] args) {
        for (String role : strings("admin", "guest", "agent")) {
            for (String statement : report(role, strings("eu", ""))) {
                println(role, statement);
            }
        }
    }
}
