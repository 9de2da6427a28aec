package dev.goslice.optimizer.decode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Finds the cycles of a call graph lazily. It uses no recursion, because a chain of calls may be long. */
public abstract class Cycles {
    private static final class Node {
        final Body body;
        final int index;
        final Iterator<Body> callees;
        int lowest;
        int cycle = -1;

        Node(Body body, int index, List<Body> callees) {
            this.body = body;
            this.index = index;
            this.callees = callees.iterator();
            lowest = index;
        }
    }

    private final Map<Body, Node> nodes = new HashMap<>();

    protected abstract List<Body> calleesOf(Body caller);

    /** Called once for each method, after it has been called for all the method's callees outside its own cycle. */
    protected void finished(Body body) {}

    /** Whether each of the two can reach the other. A method is in its own cycle. */
    public boolean inOneCycle(Body first, Body second) {
        return explore(first).cycle == explore(second).cycle;
    }

    /** Makes sure that {@link #finished} has been called for a method. */
    public void finish(Body body) {
        explore(body);
    }

    /** Tarjan's algorithm. */
    private Node explore(Body start) {
        Node known = nodes.get(start);
        if (known != null) {
            return known;
        }
        Deque<Node> path = new ArrayDeque<>();
        Deque<Node> open = new ArrayDeque<>();
        Node first = enter(start, path, open);
        while (!path.isEmpty()) {
            Node node = path.element();
            if (node.callees.hasNext()) {
                Body body = node.callees.next();
                Node callee = nodes.get(body);
                if (callee == null) {
                    enter(body, path, open);
                } else if (callee.cycle < 0) {
                    node.lowest = Math.min(node.lowest, callee.index);
                }
            } else if (path.pop().lowest == node.index) {
                close(node, open);
            } else {
                path.element().lowest = Math.min(path.element().lowest, node.lowest);
            }
        }
        return first;
    }

    private Node enter(Body body, Deque<Node> path, Deque<Node> open) {
        Node node = new Node(body, nodes.size(), calleesOf(body));
        nodes.put(body, node);
        path.push(node);
        open.push(node);
        return node;
    }

    private void close(Node root, Deque<Node> open) {
        List<Node> members = new ArrayList<>(1);
        while (root.cycle < 0) {
            open.element().cycle = root.index;
            members.add(open.pop());
        }
        for (Node member : members) {
            finished(member.body);
        }
    }
}
