package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a method does that its callers can notice, over all its paths.
 *
 * @param stores what it leaves in the caller's objects, and in the new ones that get out
 */
record Footprint(List<Alias> result, Map<Route, List<Alias>> stores, List<Deed> deeds) {
    static Footprint of(Walk walk) {
        List<Deed> deeds = new ArrayList<>();
        Map<Route, List<Alias>> stores = stores(walk, deeds);
        int[] counts = new int[Deed.Kind.values().length];
        boolean waits = walk.does(Deed.Kind.WAIT);
        for (int i = 0; i < walk.size; i++) {
            for (Deed deed : walk.deeds(i)) {
                if (isNoticeable(deed, walk, i)
                        && !(waits && (deed.has(Deed.ON_THREAD) || deed.has(Deed.QUEUED) && walk.waitsAfter(i)))
                        && !deed.isAmong(deeds)) {
                    if (walk.limits.isReached(Limit.DEEDS, counts[deed.kind.ordinal()]++)) {
                        deed.addWidened(deeds, walk.globals);
                    } else {
                        deeds.add(deed);
                    }
                }
            }
        }
        return new Footprint(withoutPooled(walk.result, walk), stores, deeds);
    }

    private static Map<Route, List<Alias>> stores(Walk walk, List<Deed> deeds) {
        Map<Route, List<Alias>> stores = new LinkedHashMap<>();
        Deque<Alias> escaping = new ArrayDeque<>(walk.result);
        for (Map.Entry<Route, List<Alias>> cell : walk.exit.cells.entrySet()) {
            if (!cell.getKey().isInput() || isPooled(cell.getKey(), walk)) {
                continue;
            }
            if (walk.limits.isReached(Limit.LOCATIONS, stores.size())) {
                new Deed(Deed.Kind.RENEW, new Alias(cell.getKey()), 0, new Place(walk.sketch, 0))
                        .addWidened(deeds, walk.globals);
            } else {
                stores.put(cell.getKey(), withoutPooled(cell.getValue(), walk));
                escaping.addAll(cell.getValue());
            }
        }
        Set<Route> opened = new HashSet<>();
        while (!escaping.isEmpty() && !walk.limits.isReached(Limit.CELLS, opened.size())) {
            Route object = escaping.remove().route();
            if (object.isInput() || !opened.add(object)) {
                continue;
            }
            for (Route field : object.children()) {
                List<Alias> value = walk.exit.cells.get(field);
                if (value != null) {
                    stores.put(field, withoutPooled(value, walk));
                    escaping.addAll(value);
                }
            }
        }
        return stores;
    }

    private static List<Alias> withoutPooled(List<Alias> value, Walk walk) {
        List<Alias> kept = new ArrayList<>(value.size());
        for (Alias alias : value) {
            if (!isPooled(alias.route(), walk)) {
                kept.add(alias);
            }
        }
        return kept;
    }

    private static boolean isNoticeable(Deed deed, Walk walk, int action) {
        if (deed.reported || !deed.route().isInput() || isPooled(deed.route(), walk)) {
            return false;
        }
        return switch (deed.kind) {
            case RENEW -> deed.has(Deed.WIDENED);
            case LOCK -> !walk.does(Deed.Kind.UNLOCK);
            case UNLOCK -> !walk.does(Deed.Kind.LOCK);
            case FILL -> !Alias.advances(walk.exit.at(deed.route()), deed.route());
            case KEEP ->
                walk.outlivesCall(deed)
                        && !walk.handsOver(action, deed.route())
                        && !(deed.has(Deed.INDEXED) && walk.loopAround(action, action) >= 0);
            default -> true;
        };
    }

    /** What a method takes from a container and puts back is not the one that its caller has taken. */
    private static boolean isPooled(Route route, Walk walk) {
        if (route.inElement) {
            for (Route borrowed : walk.givenBack()) {
                if (route.startsWith(borrowed)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether it assigns anything that it reaches through a parameter. */
    boolean changes(int parameter) {
        for (Deed deed : deeds) {
            if (deed.kind == Deed.Kind.STORE && deed.route().action == parameter) {
                return true;
            }
        }
        return false;
    }

    /** Whether a caller could report something at a place in one of these methods. */
    boolean mentions(Set<Sketch> methods) {
        for (Deed deed : deeds) {
            boolean reportable = switch (deed.kind) {
                case KEEP, APPEND, UPDATE -> true;
                default -> false;
            };
            if (reportable && methods.contains(deed.place.sketch())) {
                return true;
            }
        }
        return false;
    }
}
