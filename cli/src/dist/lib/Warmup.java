import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.*;
import java.util.function.*;

/** bin/goslice runs this once, to learn which classes a run loads. Its bugs are there to be reported. */
public class Warmup {
    record Pair(long left, String right) {}

    enum Mode {
        FORK,
        JOIN
    }

    static class Node {
        long count;
        GoSlice<String> names = nil(STRING);
    }

    private LongSlice path = nil(INT);
    private final List<LongSlice> found = new ArrayList<>();

    void walk(int depth) {
        if (depth == 0) {
            found.add(path);
            return;
        }
        for (int i = 0; i < 2; i++) {
            path = append(path, i);
            walk(depth - 1);
            path = path.to(len(path) - 1);
        }
    }

    static <T> GoSlice<T> with(GoSlice<T> items, T item) {
        return append(items, item);
    }

    public static void main(String[] args) throws Exception {
        GoSlice<Byte> s = fromString(String.join("", args));
        var a = append(s, 'a');
        var b = append(s, 'b');
        append(b, 'c');
        GoSlice<Node> nodes = make(struct(Node.class), 2);
        Node first = nodes.ref(0);
        nodes = append(nodes, new Node());
        first.count++;
        for (Node node : nodes) {
            node.names = with(node.names, "n" + node.count);
        }
        GoMap<String, LongSlice> byName = makeMap(STRING, sliceType(INT));
        Function<String, LongSlice> next = name -> append(byName.get(name), name.length() > 1 ? 1 : 2);
        try {
            switch (Mode.valueOf("FORK")) {
                case FORK -> byName.set("a", next.apply("a"));
                default -> throw new IllegalStateException();
            }
        } finally {
            new Warmup().walk(2);
        }
        List.of(new Pair(cap(s), "x")).stream().map(Pair::right).forEach(System.out::println);
        println(string(a), string(b), len(nodes));
    }
}
