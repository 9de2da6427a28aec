package dev.goslice.checker.slips;

import dev.goslice.checker.ir.Claim;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * What this class shows about the program, and what its inspections suppose that other classes show.
 *
 * <p>A class is inspected before the others are known. So an inspection is run on a node once for each way in which its
 * questions could be answered, and a slip is kept with the answers that led to it. At the end of the compilation the
 * slips whose answers were right are reported.
 */
public final class Claims {
    /** The runs for one node. The answers that are never tried can cost a finding, and never cause one. */
    private static final int MOST_TRIALS = 64;

    /** What the rest of the compilation can use of this class. */
    final Set<Claim> forOthers = new HashSet<>();

    private final Classes classes;
    private final Function<Element, String> keys;
    private final Set<Claim> shown = new HashSet<>();

    /** The questions of the current run, in the order in which they were first asked. */
    private final List<Claim> asked = new ArrayList<>();

    private final Map<Claim, Boolean> answers = new HashMap<>();
    private boolean trying;

    Claims(Classes classes, Function<Element, String> keys) {
        this.classes = classes;
        this.keys = keys;
    }

    void show(Claim.Kind kind, @Nullable Element subject) {
        show(kind, subject, null);
    }

    void show(Claim.Kind kind, @Nullable Element subject, @Nullable Element constructor) {
        if (subject != null) {
            Claim claim = claim(kind, subject, constructor);
            if (shown.add(claim) && concernsOthers(subject)) {
                forOthers.add(claim);
            }
        }
    }

    boolean isShownHere(Claim.Kind kind, @Nullable Element subject) {
        return subject != null && shown.contains(claim(kind, subject, null));
    }

    boolean holds(Claim.Kind kind, @Nullable Element subject) {
        return holds(kind, subject, null);
    }

    /** Whether some class shows it. Only the body of a loop over {@link #trials} may ask. */
    boolean holds(Claim.Kind kind, @Nullable Element subject, @Nullable Element constructor) {
        if (!trying) {
            throw new IllegalStateException("asked about " + subject + " outside a trial");
        }
        Claim claim = subject == null ? null : claim(kind, subject, constructor);
        if (subject == null || shown.contains(claim) || !concernsOthers(subject)) {
            return shown.contains(claim);
        }
        if (answers.putIfAbsent(claim, false) == null) {
            asked.add(claim);
        }
        return answers.getOrDefault(claim, false);
    }

    Map<Claim, Boolean> supposed() {
        return Map.copyOf(answers);
    }

    /** Each node, repeated until every way of answering what the loop's body asks about it has been tried. */
    public Iterable<Node> trials(List<Node> nodes) {
        return new Trials(nodes);
    }

    private Claim claim(Claim.Kind kind, Element subject, @Nullable Element constructor) {
        Element method = subject.getKind() == ElementKind.PARAMETER ? subject.getEnclosingElement() : null;
        return method == null
                ? new Claim(kind, keys.apply(subject), constructor == null ? "" : keys.apply(constructor))
                : new Claim(kind, keys.apply(method), subject.getSimpleName().toString());
    }

    /** Other classes cannot name what is private, and one use of a class such as {@code Object} says nothing of another. */
    private boolean concernsOthers(Element subject) {
        for (Element level = subject; level != null; level = level.getEnclosingElement()) {
            if (level.getModifiers().contains(Modifier.PRIVATE)) {
                return false;
            }
            if (level.getKind().isClass() || level.getKind().isInterface()) {
                return classes.isUsers(level);
            }
        }
        return false;
    }

    private final class Trials implements Iterable<Node>, Iterator<Node> {
        private final List<Node> nodes;
        private int position = -1;
        private int runs;

        Trials(List<Node> nodes) {
            this.nodes = nodes;
        }

        @Override
        public Iterator<Node> iterator() {
            return this;
        }

        /** Turns the last "no" into "yes" and forgets the questions after it, or else moves to the next node. */
        @Override
        public boolean hasNext() {
            while (!asked.isEmpty()) {
                Claim last = asked.get(asked.size() - 1);
                if (runs < MOST_TRIALS && answers.replace(last, false, true)) {
                    return true;
                }
                answers.remove(asked.remove(asked.size() - 1));
            }
            runs = 0;
            trying = ++position < nodes.size();
            return trying;
        }

        @Override
        public Node next() {
            runs++;
            return nodes.get(position);
        }
    }
}
