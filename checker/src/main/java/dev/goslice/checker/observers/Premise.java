package dev.goslice.checker.observers;

import dev.goslice.checker.symbolic.Fit;
import dev.goslice.checker.symbolic.Generation;
import dev.goslice.checker.symbolic.Obj;
import dev.goslice.checker.symbolic.Splice;
import java.util.ArrayList;
import java.util.List;

/**
 * What a finding supposes about capacity that the method cannot see, and that the rest of the program may yet disprove.
 *
 * @param spareFields the bug needs spare capacity in each of these fields
 * @param spareEntries and in what is found in the container in each of these
 * @param appends it needs the append at each of these anchors, to something the caller passed, to turn out the harmful way
 */
public record Premise(List<String> spareFields, List<String> spareEntries, List<String> appends) {
    /** Both headers are on one array only if every append between the caller's header and either of them stayed. */
    static Premise of(Splice splice, Generation victim) {
        Generation root = splice.operand().generation.root;
        Premise premise = new Premise(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Generation writerBranch = splice.operand().generation.branchOf(root);
        Generation victimBranch = victim.branchOf(root);
        if (root.array.input && (writerBranch == null || writerBranch != victimBranch)) {
            premise.suppose(writerBranch == null ? splice : writerBranch.cause());
            if (victimBranch != null) {
                premise.suppose(victimBranch.cause());
            }
        }
        return premise;
    }

    private void suppose(Splice first) {
        if (first.fit() != Fit.MAYBE) {
            return;
        }
        Obj array = first.operand().array();
        if (array.slice != null && first.operand().end.equals(array.slice.end)) {
            if (array.field() != null) {
                spareFields.add(array.field());
            } else if (array.parent != null && array.parent.field() != null) {
                spareEntries.add(array.parent.field());
            }
        }
        if (!first.anchor().isEmpty()) {
            appends.add(first.anchor());
        }
    }
}
