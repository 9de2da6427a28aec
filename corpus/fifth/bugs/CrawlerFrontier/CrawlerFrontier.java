// Redirect targets should be crawled too, but they are appended to the helper's own copy of the frontier.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CrawlerFrontier {
    static class Page {
        long code;
        GoSlice<String> links;

        Page(long code, GoSlice<String> links) {
            this.code = code;
            this.links = links;
        }
    }

    static void follow(GoSlice<String> frontier, String target, GoMap<String, Boolean> seen) {
        if (seen.get(target)) {
            return;
        }
        seen.set(target, true);
        frontier = append(frontier, target); // want: DiscardedAppend
    }

    static GoSlice<String> crawl(GoMap<String, Page> site, String start, long limit) {
        GoSlice<String> indexed = nil(STRING);
        GoMap<String, Boolean> seen = makeMap(STRING, BOOL);
        seen.set(start, true);
        GoSlice<String> frontier = strings(start);
        while (len(frontier) > 0 && len(indexed) < limit) {
            String url = frontier.get(0);
            frontier = frontier.from(1);
            Page p = site.get(url);
            if (p == null) {
                println("missing", url);
                continue;
            }
            switch ((int) p.code) {
                case 200 -> {
                    indexed = append(indexed, url);
                    for (String link : p.links) {
                        if (!seen.get(link)) {
                            seen.set(link, true);
                            frontier = append(frontier, link);
                        }
                    }
                }
                case 301, 302 -> follow(frontier, p.links.get(0), seen); // want: DiscardedAppend
                default -> {
                    return indexed;
                }
            }
        }
        return indexed;
    }

    public static void main(String[] args) {
        GoMap<String, Page> site = makeMap(STRING, pointerTo(Page.class));
        site.set("/", new Page(200, strings("/old", "/faq", "/gone")));
        site.set("/old", new Page(301, strings("/new")));
        site.set("/faq", new Page(200, strings("/")));
        site.set("/new", new Page(200, nil(STRING)));
        println(crawl(site, "/", 10));
    }
}
