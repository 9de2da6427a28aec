// Siblings share the last slot of the path, but each error joins the path into a string at once.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ManifestPathErrors {
    static class Entry {
        String name;
        String kind;
        long size;
        GoSlice<Entry> children;

        Entry(String name, String kind, long size, GoSlice<Entry> children) {
            this.name = name;
            this.kind = kind;
            this.size = size;
            this.children = children;
        }
    }

    static class Audit {
        GoSlice<String> errors = nil(STRING);
        GoSlice<String> links = nil(STRING);
        long total;

        void fail(GoSlice<String> path, String reason) {
            errors = append(errors, Strings.join(path, "/").toString() + ": " + reason);
        }

        boolean visit(Entry e, GoSlice<String> parent) {
            if (Strings.hasPrefix(e.name, ".")) {
                return true;
            }
            GoSlice<String> path = append(parent, e.name);
            switch (e.kind) {
                case "dir" -> {
                    long before = total;
                    for (Entry child : e.children) {
                        if (!visit(child, path)) {
                            return false;
                        }
                    }
                    if (total == before) {
                        fail(path, "holds nothing");
                    }
                }
                case "file" -> {
                    if (e.size > 100) {
                        fail(path, "too large");
                    }
                    total += e.size;
                }
                case "link" -> links = append(links, path.get(len(path) - 1));
                default -> {
                    fail(path, "unknown kind");
                    return false;
                }
            }
            return true;
        }
    }

    public static void main(String[] args) {
        GoSlice<Entry> files = sliceOf(pointerTo(Entry.class),
                new Entry("a.png", "file", 300, nil(pointerTo(Entry.class))),
                new Entry("latest", "link", 0, nil(pointerTo(Entry.class))),
                new Entry("tmp", "dir", 0, nil(pointerTo(Entry.class))));
        Entry img = new Entry("img", "dir", 0, files);
        Entry web = new Entry("web", "dir", 0, sliceOf(pointerTo(Entry.class), img));
        Audit a = new Audit();
        boolean ok = a.visit(new Entry("pkg", "dir", 0, sliceOf(pointerTo(Entry.class), web)), nil(STRING));
        for (String message : a.errors) {
            println(message);
        }
        println(ok, a.total, a.links);
    }
}
