// Each user should get the role's grants and their own, but the cached grants have room to spare and two users share it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RoleGrantResolver {
    static class Directory {
        GoMap<String, GoSlice<String>> cache;
        GoMap<String, GoSlice<String>> effective;
        GoSlice<String> denied = nil(STRING);

        Directory(GoMap<String, GoSlice<String>> cache, GoMap<String, GoSlice<String>> effective) {
            this.cache = cache;
            this.effective = effective;
        }

        GoSlice<String> grants(String role) {
            if (!cache.get(role).isNil()) {
                return cache.get(role);
            }
            GoSlice<String> list = make(STRING, 0, 8);
            switch (role) {
                case "editor" -> list = append(list, "read", "write");
                case "viewer" -> list = append(list, "read");
                default -> {
                    return nil(STRING);
                }
            }
            cache.set(role, list);
            return list;
        }

        boolean login(String user, String role, GoSlice<String> extras) {
            GoSlice<String> all = grants(role);
            if (len(all) == 0) {
                denied = append(denied, user);
                return false;
            }
            for (String extra : extras) {
                if (extra.equals("root") || Slices.contains(all, extra)) {
                    continue;
                }
                all = append(all, extra); // want: StaleAppend
            }
            effective.set(user, all);
            return true;
        }
    }

    public static void main(String[] args) {
        Directory d = new Directory(makeMap(STRING, sliceType(STRING)), makeMap(STRING, sliceType(STRING)));
        d.login("ida", "editor", strings("read", "export"));
        d.login("max", "intern", nil(STRING));
        d.login("noa", "editor", strings("root", "billing")); // want: StaleAppend
        println(d.effective.get("ida"), d.effective.get("noa"), d.denied);
    }
}
