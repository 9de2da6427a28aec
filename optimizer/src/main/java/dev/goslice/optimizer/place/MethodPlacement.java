package dev.goslice.optimizer.place;

import static java.util.Objects.requireNonNull;

import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.HookCalls;
import dev.goslice.optimizer.inline.Inliner;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A method's own plan in each version of Go: the one that it follows unless a caller hands it another. */
public final class MethodPlacement {
    final Layout layout;
    final Inliner inliner;

    /** Indexed by minor version. An entry before Go 1.25 may be null if the method has no conversion to place. */
    final @Nullable FramePlan[] frames = new FramePlan[Versions.LAST + 1];

    private final long[][] plans = new long[Versions.LAST + 1][];

    MethodPlacement(Layout layout, Inliner inliner) {
        this.layout = layout;
        this.inliner = inliner;
        Arrays.fill(plans, new long[layout.words]);
    }

    void take(FramePlan solved, int versions) {
        long[] plan = null;
        for (int minor = Versions.OLDEST; minor <= Versions.LAST; minor++) {
            plan = Versions.contains(Versions.NEW_PLACEMENTS, minor) ? null : plan;
            if (Versions.contains(versions, minor)) {
                plan = plan == null ? solved.plan(minor) : plan;
                plans[minor] = plan;
                frames[minor] = solved;
            }
        }
    }

    /** Whether some caller may hand the method a plan. */
    boolean mayBeInlined() {
        return layout.width > 1 && inliner.versions(layout.body, true) != 0;
    }

    /** The versions in which a site has this share of the plan. */
    int versionsWith(Site site, long share) {
        int versions = 0;
        for (int minor = Versions.OLDEST; minor <= Versions.LAST; minor++) {
            long actual = site.word() == Site.ALWAYS_HEAP ? Mode.HEAP : site.of(plans[minor]);
            versions |= actual == share ? 1 << minor : 0;
        }
        return versions;
    }

    /** Code that leaves one long of the plan on the stack, for the version that the program runs as. */
    Code word(int word, HookCalls hooks) {
        Map<Long, Integer> versions = new LinkedHashMap<>();
        for (int minor = Versions.OLDEST; minor <= Versions.LAST; minor++) {
            versions.put(plans[minor][word], versions.getOrDefault(plans[minor][word], 0) | 1 << minor);
        }
        Code code = null;
        for (Map.Entry<Long, Integer> choice : versions.entrySet()) {
            code = code == null
                    ? new Code().constant((long) choice.getKey())
                    : code.constant((long) choice.getKey())
                            .constant((int) choice.getValue())
                            .add(hooks.call("choose", "JJI"));
        }
        return requireNonNull(code);
    }
}
