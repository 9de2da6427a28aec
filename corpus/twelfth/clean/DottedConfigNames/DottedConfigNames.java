// Siblings share the path's spare slot, but what is kept of each path is a joined string.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DottedConfigNames {
    record Node(String name, GoSlice<Node> children) {}

    static Node node(String name, Node... children) {
        return new Node(name, sliceOf(pointerTo(Node.class), children));
    }

    static GoSlice<GoString> flatten(Node n, GoSlice<String> path, GoSlice<GoString> names) {
        path = append(path, n.name());
        if (len(n.children()) == 0) {
            return append(names, Strings.join(path, "."));
        }
        for (Node child : n.children()) {
            names = flatten(child, path, names);
        }
        return names;
    }

    public static void main(String[] args) {
        Node root = node("db", node("pool", node("min"), node("max")), node("url"));
        println(flatten(root, make(STRING, 0, 8), nil(GO_STRING)));
    }
}
