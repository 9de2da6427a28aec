package dev.goslice.checker.front;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.goslice.checker.finding.Span;
import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Remark;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Inspection;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Slip;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Runs the rules that read trees on each class while it is attributed, and keeps what they say with its file. */
public final class SlipRemarks {
    private final Trees trees;
    private final Classes classes;
    private final Function<Element, String> keys;
    private final List<Inspection> inspections = new ArrayList<>();

    /** Of the rules, it takes those that are inspections. */
    public SlipRemarks(JavacTask task, Lowering lowering, List<?> rules) {
        this.keys = lowering::key;
        this.trees = Trees.instance(task);
        this.classes = new Classes(task.getElements(), task.getTypes());
        for (Object rule : rules) {
            if (rule instanceof Inspection inspection) {
                inspections.add(inspection);
            }
        }
    }

    public void add(@Nullable SourceFile file, TypeElement type) {
        if (file == null || !file.usesRuntime) {
            return;
        }
        for (Tree declaration : file.unit.getTypeDecls()) {
            if (declaration instanceof ClassTree tree && tree.getSimpleName().equals(type.getSimpleName())) {
                Code code = new Code(trees, classes, keys, file.unit, tree);
                for (Slip slip : code.inspect(inspections)) {
                    file.remarks.add(new Remark.Slip(
                            site(file, slip.place()), slip.rule(), slip.message(), slip.supposed(), slip.fixes()));
                }
                file.claims.addAll(code.shown());
            }
        }
    }

    private static Site site(SourceFile file, Node place) {
        Set<String> suppressed = Set.of();
        for (Node outer = place, inner = null; outer != inner; inner = outer, outer = outer.parent) {
            Element declared = outer.isName() || outer.isCall() ? null : outer.element();
            suppressed = declared == null ? suppressed : Suppressions.within(declared, suppressed);
        }
        Span span = place.span();
        return new Site(place.tree, new Expr(file, "", span.start(), span.end(), false), new Expr[0], suppressed);
    }
}
