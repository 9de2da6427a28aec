package dev.goslice.optimizer.place;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Lambdas;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.escape.LocalValues;
import dev.goslice.optimizer.escape.Recursion;
import dev.goslice.optimizer.inline.Callee;
import dev.goslice.optimizer.inline.Inliner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Assigns the bits of a method's plan to its conversions, appends and calls. A plan says where each of those puts its
 * array, and is held in a few longs. A caller that inlines the method hands it the first long, and so decides for the
 * method and for everything that is inlined into it.
 */
final class Layout {
    /** The lowest bit of a plan is set if it comes from a caller. */
    static final long FROM_CALLER = 1;

    /** The bit of a key that tells the runtime to keep the plan for as long as the call lasts. */
    private static final int OF_LAMBDA = 2;

    private static final int DEEPEST = 48;

    final Body body;
    final List<Site> sites = new ArrayList<>();

    /** The bits in use in the first long. */
    int width = 1;

    int words = 1;

    /**
     * A hash by which a callee recognises a plan that is meant for it. It changes when the method's sites do, and is
     * never 0.
     */
    int key;

    boolean hasConversions;

    /** Whether the method or an inlined callee has an append. An append changes the plan when it takes its buffer. */
    boolean hasAppends;

    /** If the method is an {@link Extender}, the parameter that it extends. */
    int extended = Extender.NONE;

    private int usedInLastWord = 1;

    private Layout(Body body) {
        this.body = body;
        key = (body.owner().name + body.method().name + body.method().desc).hashCode() << 2
                | (body.isLambda() ? OF_LAMBDA | 1 : 1);
    }

    /** Makes each method's layout once. */
    static final class Cache {
        private final Classes classes;
        private final Inliner inliner;
        private final Recursion recursion;
        private final Map<Body, Layout> layouts = new HashMap<>();

        Cache(Classes classes, Inliner inliner, Recursion recursion) {
            this.recursion = recursion;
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
                layout.extended = inliner.isEnabled() ? Extender.parameterOf(layout, inliner) : Extender.NONE;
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
            } else if (inliner.isEnabled() && depth < DEEPEST) {
                Body callee = Lambdas.implementation(value) == null
                        ? inlinedAt(value, layout.body)
                        : passedToHelper(value, layout.body);
                Layout inner = callee == null ? null : of(callee, depth + 1);
                if (inner != null && inner.width > 1) {
                    layout.add(value, Site.Kind.CALL, inner);
                }
            }
        }

        /** The user's method that some version of Go inlines at a call, or null. */
        private @Nullable Body inlinedAt(Value value, Body caller) {
            boolean matters = value.instruction instanceof MethodInsnNode call
                    && (value.opcode() == INVOKEINTERFACE || classes.mayUseRuntime(call));
            Callee callee = matters ? inliner.callee(value) : null;
            return callee != null && inliner.versions(caller, callee) != 0 ? callee.body() : null;
        }

        /** The code of a lambda that is an argument of an inlined call, which may inline it in turn; or null. */
        private @Nullable Body passedToHelper(Value lambda, Body maker) {
            Value user = lambda.onlyUser();
            Callee helper = user == null ? null : inliner.callee(user);
            Body body = helper == null || helper.lambda() == lambda ? null : Lambdas.body(lambda, classes);
            boolean inlined = helper != null
                    && body != null
                    && body.isLambda()
                    && inliner.versions(maker, helper) != 0
                    && inliner.versions(body, true) != 0;
            return inlined && !recursion.inOneCycle(requireNonNull(body), maker) ? body : null;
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
        key += 32 * key + 4 * (callee == null ? kind.ordinal() : callee.key);
        hasConversions |= callee == null ? kind == Site.Kind.CONVERSION : callee.hasConversions;
        hasAppends |= callee == null ? kind != Site.Kind.CONVERSION : callee.hasAppends;
    }
}
