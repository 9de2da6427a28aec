// Every file should be listed under its kind, but the entry is stored back before it is extended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FilesByKind {
    public static void main(String[] args) {
        var groups = makeMap(STRING, sliceType(STRING));
        strings("a.c", "b.h", "c.c").forEach(file -> {
            String kind = switch (file.charAt(2)) {
                case 'h' -> "header";
                default -> "source";
            };
            var group = groups.get(kind);
            groups.set(kind, group);
            group = group.append(file); // want: DiscardedAppend
        });
        println(groups.get("source"), groups.get("header"));
    }
}
