package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.symbolic.Access.Read;
import dev.goslice.checker.symbolic.Collision.Fate;
import dev.goslice.checker.symbolic.Collision.Remedy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns damage seen on a path into a hazard that names its victim and its remedy. */
final class Hazards {
    private final Machine machine;

    /** The places whose harm is reported here, so that callers need not report it again. */
    final Set<Site> reported = new HashSet<>();

    /** The places that extend a field and let the result out. */
    final Set<Site> forks = new HashSet<>();

    private @Nullable Set<Site> ownAppends;

    Hazards(Machine machine) {
        this.machine = machine;
    }

    void overwritten(State state, Splice splice, Read read) {
        if (splice.has(Step.REPORTED)) {
            return;
        }
        Slice victim = read.slice();
        Cell cell = read.cell();
        Expr name = cell == null ? nameOf(state, victim) : null;
        if (name != null && victim.label != null && name.quoted().equals(describeOperand(splice.subject(), splice))) {
            name = victim.label;
        }
        Expr source = cell != null && cell.capture() != null ? cell.capture() : victim.maker;
        Premise premise = premise(splice, splice.operand().generation, victim.generation);
        String phrase = name != null ? name.quoted() : describeKept(victim, cell);
        Remedy remedy = remedy(splice, victim, cell);
        report(splice, victim, phrase, source, read.fate(), machine.instruction.site, remedy, premise);
        reported.add(splice.site());
    }

    /** A header that gets out of the method reaches into elements that the same splice will write next time. */
    void overwrittenNextTime(Splice splice, Slice victim, @Nullable Cell cell, Fate fate) {
        if (splice.has(Step.REPORTED)) {
            return;
        }
        Premise premise = premise(splice, splice.operand().generation, victim.generation);
        if (!splice.has(Step.FORK) && !splice.isDirect()) {
            premise = new Premise(
                    premise.spareFields(),
                    premise.spareEntries(),
                    List.of(splice.site().anchor()));
        }
        Expr source = cell == null ? null : cell.capture();
        report(splice, victim, describeKept(victim, cell), source, fate, null, remedy(splice, victim, cell), premise);
        forks.add(splice.site());
        if (fate == Fate.KEPT_BEFORE_NEXT_CALL || machine.body.exported) {
            reported.add(splice.site());
        }
    }

    /** In a loop, {@code table[k] = append(table[j], x)} will meet one j twice unless j just trails k. */
    void checkForkOfEntry(State state, Obj table, Cell cell, Slice slice) {
        Obj entry = slice.array();
        Splice splice = slice.generation.cause;
        if (entry.parent != null
                && (entry.parent == table || entry.parent == table.copyOf)
                && entry.key instanceof Linear source
                && !source.isConstant()
                && !(cell.key() instanceof Linear target && target.differsByConstantFrom(source))
                && !slice.clipped
                && splice != null
                && splice.operand() == entry.slice
                && machine.heap.stored(state, table, source) == null) {
            overwrittenNextTime(splice, slice, cell, Fate.KEPT_BEFORE_NEXT_CALL);
        }
    }

    /** What an append to a field will do, once it is cut back, to the elements of it that were kept. */
    Collision whenRefilled(Slice field, Slice victim, Cell cell) {
        Remedy remedy = cell.capture() == null ? null : new Remedy(cell.capture(), "clone");
        return new Collision(
                machine.instruction.site(),
                false,
                false,
                false,
                "'" + field.array().fieldName() + "'",
                (cell.key().equals(field.array().key) ? "another object's " : "") + describeKept(victim, cell),
                cell.capture(),
                Fate.KEPT_BEFORE_NEXT_CALL,
                null,
                remedy,
                new Premise(List.of(), List.of(), List.of()));
    }

    /**
     * A write and a read are on the two sides of an append that may have moved the array.
     *
     * @param writtenBehind whether it is the write that uses the older header
     */
    void diverged(State state, Splice move, ElementWrite write, Read read, boolean writtenBehind) {
        if (move.has(Step.REPORTED)) {
            return;
        }
        Expr readerName = nameOf(state, read.slice());
        String reader = readerName != null ? readerName.quoted() : describeKept(read.slice(), read.cell());
        Premise premise = premise(move, move.operand().generation, move.operand().generation);
        if (move.replacesOperand()) {
            String writer = write.subject() == null ? "a view" : write.subject().quoted();
            LostWrite lost = new LostWrite(
                    move.site(),
                    write.site(),
                    describeOperand(move.subject(), move),
                    writtenBehind ? writer : reader,
                    writtenBehind,
                    write.subject(),
                    writtenBehind ? write.subjectSource() : null,
                    premise);
            machine.observed.lostWrites.putIfAbsent(lost.site(), lost);
            reported.add(move.site());
        } else if (move.fit() == Fit.MAYBE) {
            report(
                    move,
                    read.slice(),
                    reader,
                    read.slice().maker,
                    Fate.SHARED,
                    write.site(),
                    operandRemedy(move),
                    premise);
            reported.add(move.site());
        }
    }

    private void report(
            Splice splice,
            Slice victimSlice,
            String victim,
            @Nullable Expr victimSource,
            Fate fate,
            @Nullable Site use,
            @Nullable Remedy remedy,
            Premise premise) {
        if (splice.has(Step.FORK) && splice.origin() == null && machine.knowledge.isCompiled(splice.anchor())) {
            machine.evidence.add(Evidence.Fact.HARMFUL_FORK, splice.anchor());
            return;
        }
        boolean atOrigin = splice.isBlamedOnOrigin() || !splice.isDirect() && isOwnByRecursion(splice);
        machine.observed.add(new Collision(
                atOrigin ? Objects.requireNonNull(splice.origin()) : splice.site(),
                !atOrigin && !splice.isDirect(),
                splice.has(Step.DELETES),
                fate != Fate.SHARED && use != null && splice.operand().isCutFrom(victimSlice),
                describeOperand(atOrigin ? splice.originSubject() : splice.subject(), splice),
                victim,
                victimSource,
                fate,
                use,
                remedy,
                premise));
    }

    /** A recursive call only runs the method's own append again. */
    private boolean isOwnByRecursion(Splice splice) {
        if (ownAppends == null) {
            ownAppends = new HashSet<>();
            for (Block block : machine.body.blocks) {
                for (Instruction instruction : block.instructions) {
                    if (instruction.resizes()) {
                        ownAppends.add(instruction.site());
                    }
                }
            }
        }
        return ownAppends.contains(splice.origin());
    }

    private @Nullable Expr nameOf(State state, Slice slice) {
        Expr subject = machine.instruction.site == null ? null : machine.subject(state, slice);
        return subject != null ? subject : slice.label;
    }

    private static String describeKept(Slice slice, @Nullable Cell cell) {
        if (cell != null && cell.key() instanceof String field) {
            return "'" + Keys.memberName(field) + "'";
        }
        if (cell != null && cell.holder() != null) {
            return "a slice kept in " + cell.holder().quoted();
        }
        String field = slice.canonical() instanceof Obj found ? found.fieldName() : null;
        if (field != null) {
            return "'" + field + "'";
        }
        return cell != null
                ? "a slice that was kept"
                : slice.label != null ? slice.label.quoted() : "an earlier result";
    }

    private static String describeOperand(@Nullable Expr subject, Splice splice) {
        if (subject != null) {
            return subject.quoted();
        }
        String field = splice.operand().generation.root.array.fieldName();
        if (field != null) {
            return "'" + field + "'";
        }
        return splice.originSubject() == null
                ? "a slice"
                : splice.originSubject().quoted();
    }

    /** Both headers are on one array only if every append between the caller's header and either of them stayed. */
    private static Premise premise(Splice splice, Generation writer, Generation victim) {
        Generation root = writer.root;
        Premise premise = new Premise(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Generation writerBranch = writer.branchOf(root);
        Generation victimBranch = victim.branchOf(root);
        if (root.array.input && (writerBranch == null || writerBranch != victimBranch)) {
            suppose(premise, writerBranch == null ? splice : writerBranch.cause());
            if (victimBranch != null) {
                suppose(premise, victimBranch.cause());
            }
        }
        return premise;
    }

    private static void suppose(Premise premise, Splice first) {
        if (first.fit() != Fit.MAYBE) {
            return;
        }
        Obj array = first.operand().array();
        if (array.slice != null && first.operand().end.equals(array.slice.end)) {
            if (array.field() != null) {
                premise.spareFields().add(array.field());
            } else if (array.parent != null && array.parent.field() != null) {
                premise.spareEntries().add(array.parent.field());
            }
        }
        if (!first.anchor().isEmpty()) {
            premise.appends().add(first.anchor());
        }
    }

    /** Clipping the operand of {@code s = append(s, x)} would copy it each time, so that case is mended elsewhere. */
    private static @Nullable Remedy remedy(Splice splice, Slice victim, @Nullable Cell cell) {
        Slice operand = splice.operand();
        boolean byCall = !splice.isDirect() && !splice.isBlamedOnOrigin();
        // A view that runs over into its neighbour would run over any other neighbour too.
        boolean spills =
                !byCall && !victim.offset.equals(operand.offset) && !operand.derivesFrom(victim) && cell != null;
        if (spills || !splice.replacesOperand() && (!byCall || splice.subject() != null)) {
            return operandRemedy(splice);
        }
        if (!byCall && operand.cut != null && operand.length().isZero() && !splice.isBlamedOnOrigin()) {
            return new Remedy(operand.cut, "clip");
        }
        if (cell != null && cell.capture() != null && (cell.time() < splice.time() || victim.born >= splice.time())) {
            return new Remedy(cell.capture(), "clone");
        }
        if (!splice.has(Step.IN_LOOP) && splice.subject() != null) {
            return operandRemedy(splice);
        }
        if (victim.maker != null
                && victim.isMakersValue
                && cell == null
                && (byCall || !victim.accumulates && !operand.derivesFrom(victim))) {
            return new Remedy(victim.maker, "clone");
        }
        return operand.cut == null || byCall ? null : new Remedy(operand.cut, "clip");
    }

    private static @Nullable Remedy operandRemedy(Splice splice) {
        Expr subject = splice.isBlamedOnOrigin() ? splice.originSubject() : splice.subject();
        Slice operand = splice.operand();
        boolean ownElements = splice.isDirect() || splice.isBlamedOnOrigin()
                ? !splice.from().equals(operand.end)
                : operand.cutFrom != null && operand.cut == null
                        || !splice.from().equals(operand.end);
        return subject == null ? null : new Remedy(subject, ownElements ? "clone" : "clip");
    }
}
