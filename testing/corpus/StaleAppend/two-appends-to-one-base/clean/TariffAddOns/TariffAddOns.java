// The cached features are shared until the first add-on, which copies them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TariffAddOns {
    static class Catalogue {
        GoMap<String, GoSlice<String>> cache;
        GoMap<String, GoSlice<String>> accounts;
        GoSlice<String> refused = nil(STRING);

        Catalogue(GoMap<String, GoSlice<String>> cache, GoMap<String, GoSlice<String>> accounts) {
            this.cache = cache;
            this.accounts = accounts;
        }

        GoSlice<String> features(String tariff) {
            if (!cache.get(tariff).isNil()) {
                return cache.get(tariff);
            }
            GoSlice<String> list = make(STRING, 0, 8);
            switch (tariff) {
                case "plus" -> list = append(list, "calls", "data");
                case "basic" -> list = append(list, "calls");
                default -> {
                    return nil(STRING);
                }
            }
            cache.set(tariff, list);
            return list;
        }

        boolean subscribe(String user, String tariff, GoSlice<String> addOns) {
            GoSlice<String> all = features(tariff);
            if (len(all) == 0) {
                refused = append(refused, user);
                return false;
            }
            boolean owned = false;
            for (String addOn : addOns) {
                if (Slices.contains(all, addOn)) {
                    continue;
                }
                if (!owned) {
                    all = Slices.clone(all);
                    owned = true;
                }
                all = append(all, addOn);
            }
            accounts.set(user, all);
            return true;
        }
    }

    public static void main(String[] args) {
        Catalogue c = new Catalogue(makeMap(STRING, sliceType(STRING)), makeMap(STRING, sliceType(STRING)));
        c.subscribe("ida", "plus", strings("data", "roaming"));
        c.subscribe("max", "gold", nil(STRING));
        c.subscribe("noa", "plus", strings("fax", "music"));
        c.subscribe("oli", "plus", nil(STRING));
        println(c.accounts, c.refused);
    }
}
