package dev.goslice.optimizer.place;

import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.escape.LocalValues;
import dev.goslice.optimizer.inline.Callee;
import dev.goslice.optimizer.inline.Inliner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Which bits of a method's plan belong to which of its conversions, appends and calls. A plan is a few longs. A caller
 * that inlines the method hands it the first, and so decides for it and for all that is inlined into it in turn.
 */
final class Layout {
    /** The lowest bit of a plan is set if it comes from a caller. */
    static final long FROM_CALLER = 1;

    private static final int DEEPEST = 48;

    final Body body;
    final List<Site> sites = new ArrayList<>();

    /** The bits in use in the first long. */
    int width = 1;

    int words = 1;

    /** Tells this layout from others, and from what the method had before it was last changed. Never 0. */
    int key;

    boolean hasConversions;

    /** Whether it has an append, which changes the plan when it takes its buffer. */
    boolean hasAppends;

    private int usedInLastWord = 1;

    private Layout(Body body) {
        this.body = body;
        key = (body.owner().name + body.method().name + body.method().desc).hashCode() | 1;
    }

    /** Makes each method's layout once. */
    static final class Cache {
        private final Classes classes;
        private final Inliner inliner;
        private final Map<Body, Layout> layouts = new HashMap<>();

        Cache(Classes classes, Inliner inliner) {
            this.classes = classes;
            this.inliner = inliner;
        }

        Layout of(Body body) {
            return of(body, 0);
        }

        private Layout of(Body body, int depth) {
            Layout layout = layouts.get(body);
            if (layout == null) {
                layout = new Layout(body);
                for (Value value : body.values()) {
                    addSite(layout, value, depth);
                }
                layouts.put(body, layout);
            }
            return layout;
        }

        private void addSite(Layout layout, Value value, int depth) {
            if (value.call != null) {
                Site.Kind kind = Site.kindOf(value, layout.body, inliner.isEnabled());
                if (kind != null) {
                    layout.add(value, kind, null);
                }
            } else if (value.instruction instanceof MethodInsnNode call
                    && inliner.isEnabled()
                    && depth < DEEPEST
                    && (value.opcode() == INVOKEINTERFACE || classes.mayUseRuntime(call))) {
                Callee callee = inliner.callee(value);
                Layout inner = callee != null && inliner.versions(layout.body, callee) != 0
                        ? of(callee.body(), depth + 1)
                        : null;
                if (inner != null && inner.width > 1) {
                    layout.add(value, Site.Kind.CALL, inner);
                }
            }
        }
    }

    private void add(Value value, Site.Kind kind, @Nullable Layout callee) {
        if (kind == Site.Kind.APPEND && LocalValues.isStoredOutside(value, body)) {
            sites.add(new Site(value, kind, null, Site.ALWAYS_HEAP, 0));
            return;
        }
        int bits = callee == null ? Mode.BITS : callee.width;
        if (usedInLastWord + bits > Long.SIZE) {
            words++;
            usedInLastWord = 0;
        }
        sites.add(new Site(value, kind, callee, words - 1, usedInLastWord));
        usedInLastWord += bits;
        width = words == 1 ? usedInLastWord : width;
        key = 31 * key + 2 * (callee == null ? kind.ordinal() : callee.key);
        hasConversions |= callee == null ? kind == Site.Kind.CONVERSION : callee.hasConversions;
        hasAppends |= callee == null ? kind != Site.Kind.CONVERSION : callee.hasAppends;
    }
}
