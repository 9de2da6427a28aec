// Every leaf should be listed with its own path, but the png entry is overwritten by its sibling svg.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class MenuLeafPaths {
    record Menu(String name, Menu... items) {}

    static void walk(Menu m, GoSlice<String> path, List<GoSlice<String>> leaves) {
        path = append(path, m.name()); // want: StaleAppend
        if (m.items().length == 0) {
            leaves.add(path); // want: StaleAppend
        }
        for (Menu item : m.items()) {
            walk(item, path, leaves); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Menu image = new Menu("image", new Menu("png"), new Menu("svg"));
        List<GoSlice<String>> leaves = new ArrayList<>();
        walk(new Menu("file", new Menu("export", image)), nil(STRING), leaves);
        for (GoSlice<String> leaf : leaves) {
            println(leaf);
        }
    }
}
