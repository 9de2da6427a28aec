package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An array or object, known by the way to it: a start, and then fields, as in {@code this.scanner.window}. Within one
 * method equal routes are the same instance.
 */
final class Route {
    final Start start;
    final Route root;
    final @Nullable Route parent;

    /** The last field; empty for a root. */
    final String field;

    final int length;

    /** The parameter, or the action that made the root. */
    final int action;

    /** For a new object: the key of its class or lambda, if that is known. */
    final String type;

    /** Whether it leads through an element of a container, and so stands for many. */
    final boolean inElement;

    private @Nullable Map<String, Route> children;

    enum Start {
        PARAMETER,
        GLOBALS,
        /** Made by the method or by its callees. */
        NEW,
        UNKNOWN
    }

    Route(Start start, int action, String type) {
        this.start = start;
        this.root = this;
        this.parent = null;
        this.field = "";
        this.length = 0;
        this.action = action;
        this.type = type;
        this.inElement = false;
    }

    private Route(Route parent, String field) {
        this.start = parent.start;
        this.root = parent.root;
        this.parent = parent;
        this.field = field;
        this.length = parent.length + 1;
        this.action = parent.action;
        this.type = "";
        this.inElement = parent.inElement || isElement();
    }

    Route then(String next) {
        if (children == null) {
            children = new LinkedHashMap<>(4);
        }
        Route child = children.get(next);
        if (child == null) {
            child = new Route(this, next);
            children.put(next, child);
        }
        return child;
    }

    /** The fields of it that the method has touched. */
    List<Route> children() {
        return children == null ? List.of() : new ArrayList<>(children.values());
    }

    /** Whether the caller can reach it. */
    boolean isInput() {
        return start == Start.PARAMETER || start == Start.GLOBALS;
    }

    /** Whether it is found in a field of the caller's, and not just passed in. */
    boolean isInputField() {
        return isInput() && length > 0;
    }

    boolean isElement() {
        return field.equals(Keys.ELEMENTS);
    }

    boolean startsWith(Route prefix) {
        Route step = this;
        while (step.parent != null && step.length > prefix.length) {
            step = step.parent;
        }
        return step == prefix;
    }

    /** The key of the last field on the way that the program declares, or else nothing. */
    String declaredField() {
        if (parent == null) {
            return "";
        }
        return field.startsWith("#") ? parent.declaredField() : field;
    }
}
