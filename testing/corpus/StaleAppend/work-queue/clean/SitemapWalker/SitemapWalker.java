// The helper extends the frontier through a pointer while the loop consumes it from the front.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SitemapWalker {
    static class Page {
        long code;
        GoSlice<String> links;

        Page(long code, GoSlice<String> links) {
            this.code = code;
            this.links = links;
        }
    }

    static void enqueue(Ptr<GoSlice<String>> frontier, String target, GoMap<String, Boolean> seen) {
        if (seen.get(target)) {
            return;
        }
        seen.set(target, true);
        frontier.set(append(frontier.get(), target));
    }

    static GoSlice<String> walk(GoMap<String, Page> site, String start, long limit) {
        GoSlice<String> listed = nil(STRING);
        Ptr<GoSlice<String>> frontier = ptr(nil(STRING));
        GoMap<String, Boolean> seen = makeMap(STRING, BOOL);
        enqueue(frontier, start, seen);
        while (len(frontier.get()) > 0 && len(listed) < limit) {
            String url = frontier.get().get(0);
            frontier.set(frontier.get().from(1));
            Page p = site.get(url);
            if (p == null) {
                println("missing", url);
                continue;
            }
            switch ((int) p.code) {
                case 200 -> {
                    listed = append(listed, url);
                    for (String link : p.links) {
                        enqueue(frontier, link, seen);
                    }
                }
                case 301, 302 -> enqueue(frontier, p.links.get(0), seen);
                default -> {
                    return listed;
                }
            }
        }
        return listed;
    }

    public static void main(String[] args) {
        GoMap<String, Page> site = makeMap(STRING, pointerTo(Page.class));
        site.set("/", new Page(200, strings("/blog", "/shop", "/lost")));
        site.set("/blog", new Page(301, strings("/news")));
        site.set("/shop", new Page(200, strings("/")));
        site.set("/news", new Page(200, nil(STRING)));
        println(walk(site, "/", 10));
    }
}
