package dev.goslice.samples;

import static dev.goslice.Go.*;
import static java.lang.Math.max;

import dev.goslice.*;
import java.io.IOException;

/**
 * Finds shortest routes by A* search. Ported from go/routes. Each line of standard input is one of
 *
 * <pre>
 * town NAME X Y
 * road FROM TO DETOUR   (as long as the grid distance, plus the detour)
 * route FROM TO
 * </pre>
 */
public final class Routes {
    private Routes() {}

    private record Point(long x, long y) {}

    private static long distance(Point a, Point b) {
        return max(a.x - b.x, b.x - a.x) + max(a.y - b.y, b.y - a.y);
    }

    private record Road(long to, long length) {}

    private static final class Town {
        GoString name;
        Point at;
        StructSlice<Road> roads = nil(struct(Road.class));

        Town(GoString name, Point at) {
            this.name = name;
            this.at = at;
        }
    }

    /** A town that the search has reached, with the least that a route through it can cost. */
    private record Candidate(long town, long cost, long bound) {}

    /** Keeps the candidate with the lowest bound first. */
    private static final class Heap {
        private StructSlice<Candidate> items = nil(struct(Candidate.class));

        boolean less(int i, int j) {
            Candidate a = items.ref(i);
            Candidate b = items.ref(j);
            return a.bound < b.bound || a.bound == b.bound && a.town < b.town;
        }

        void swap(int i, int j) {
            items.swap(i, j);
        }

        void push(Candidate c) {
            items = append(items, c);
            for (int i = len(items) - 1; i > 0 && less(i, (i - 1) / 2); i = (i - 1) / 2) {
                swap(i, (i - 1) / 2);
            }
        }

        Candidate pop() {
            Candidate top = items.get(0);
            int n = len(items) - 1;
            items.set(0, items.get(n));
            items = items.to(n);
            for (int i = 0; 2 * i + 1 < n; ) {
                int child = 2 * i + 1;
                if (child + 1 < n && less(child + 1, child)) {
                    child++;
                }
                if (!less(child, i)) {
                    break;
                }
                swap(i, child);
                i = child;
            }
            return top;
        }
    }

    /** The best way found so far to a town. */
    private static final class Visit {
        boolean reached;
        long cost;
        long from;

        Visit(boolean reached, long cost, long from) {
            this.reached = reached;
            this.cost = cost;
            this.from = from;
        }
    }

    private record Found(LongSlice path, long cost, long expanded) {}

    private static final class Atlas {
        private StructSlice<Town> towns = nil(struct(Town.class));
        private final GoMap<GoString, Long> byName = makeMap(GO_STRING, INT);

        /** The towns on a shortest route, or nil, and how many towns it looked at. */
        Found search(long start, long goal) {
            LongSlice path = nil(INT);
            long expanded = 0;
            StructSlice<Visit> visits = make(struct(Visit.class), len(towns));
            visits.set(start, new Visit(true, 0, -1));
            Point target = towns.ref(goal).at;
            Heap open = new Heap();
            open.push(new Candidate(start, 0, 0));
            while (len(open.items) > 0) {
                Candidate c = open.pop();
                if (c.cost > visits.ref(c.town).cost) {
                    continue;
                }
                expanded++;
                if (c.town == goal) {
                    for (long t = goal; t >= 0; t = visits.ref(t).from) {
                        path = append(path, t);
                    }
                    Slices.reverse(path);
                    return new Found(path, c.cost, expanded);
                }
                for (Road r : towns.ref(c.town).roads) {
                    long via = c.cost + r.length;
                    Visit v = visits.ref(r.to);
                    if (!v.reached || via < v.cost) {
                        v.reached = true;
                        v.cost = via;
                        v.from = c.town;
                        open.push(new Candidate(r.to, via, via + distance(towns.ref(r.to).at, target)));
                    }
                }
            }
            return new Found(nil(INT), 0, expanded);
        }

        GoError addTown(GoString name, GoString x, GoString y) {
            var east = Strconv.atoi(x);
            if (east.err() != null) {
                return east.err();
            }
            var north = Strconv.atoi(y);
            if (north.err() != null) {
                return north.err();
            }
            byName.set(name, (long) len(towns));
            towns = append(towns, new Town(name, new Point(east.value(), north.value())));
            return null;
        }

        GoError addRoad(long from, long to, GoString detour) {
            var extra = Strconv.atoi(detour);
            if (extra.err() != null) {
                return extra.err();
            }
            if (extra.value() < 0) {
                return Fmt.errorf("a detour of %+d", extra.value());
            }
            long length = distance(towns.ref(from).at, towns.ref(to).at) + extra.value();
            towns.ref(from).roads = append(towns.ref(from).roads, new Road(to, length));
            towns.ref(to).roads = append(towns.ref(to).roads, new Road(from, length));
            return null;
        }

        void printRoute(Bytes.Buffer out, long from, long to) {
            Found found = search(from, to);
            Fmt.fprintf(
                    out,
                    "%s %v to %s %+v: ",
                    towns.ref(from).name,
                    towns.ref(from).at,
                    towns.ref(to).name,
                    towns.ref(to).at);
            if (found.path().isNil()) {
                Fmt.fprintf(out, "no route among %d towns\n", found.expanded());
                return;
            }
            Strings.Builder names = new Strings.Builder();
            for (int i = 0; i < len(found.path()); i++) {
                if (i > 0) {
                    names.writeString(" → ");
                }
                names.writeString(towns.ref(found.path().at(i)).name);
            }
            Fmt.fprintf(out, "%d, after %d towns\n\t%s\n", found.cost(), found.expanded(), names.string());
        }

        GoError obey(Bytes.Buffer out, GoSlice<GoString> fields) {
            if (fields.get(0).is("town") && len(fields) == 4) {
                return addTown(fields.get(1), fields.get(2), fields.get(3));
            }
            boolean isRoad = fields.get(0).is("road") && len(fields) == 4;
            if (!isRoad && (!fields.get(0).is("route") || len(fields) != 3)) {
                return Fmt.errorf("cannot read %q", fields);
            }
            Lookup<Long> from = byName.lookup(fields.get(1));
            Lookup<Long> to = byName.lookup(fields.get(2));
            if (!from.ok() || !to.ok()) {
                return Fmt.errorf("unknown town in %v", fields.slice(1, 3));
            }
            if (isRoad) {
                return addRoad(from.value(), to.value(), fields.get(3));
            }
            printRoute(out, from.value(), to.value());
            return null;
        }
    }

    public static GoError run(ByteSlice input, Bytes.Buffer out) {
        Atlas a = new Atlas();
        GoSlice<GoString> lines = Strings.split(string(input), "\n");
        for (int i = 0; i < len(lines); i++) {
            GoString line = Strings.cut(lines.get(i), "#").before();
            GoSlice<GoString> fields = Strings.fields(line);
            if (len(fields) > 0) {
                GoError err = a.obey(out, fields);
                if (err != null) {
                    Fmt.fprintf(out, "line %d: %v\n", i + 1, err);
                }
            }
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        ByteSlice input = wrap(System.in.readAllBytes());
        Bytes.Buffer out = new Bytes.Buffer();
        GoError err = run(input, out);
        out.writeTo(System.out);
        if (err != null) {
            Fmt.fprintln(System.err, err);
            System.exit(1);
        }
    }
}
