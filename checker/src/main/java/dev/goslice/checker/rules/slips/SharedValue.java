package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Mentions;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Slip;
import dev.goslice.checker.slips.Sources;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

@AutoService(Rule.class)
public final class SharedValue extends SlipRule {
    @Override
    public String summary() {
        return "A struct or array is assigned without a copy, and a later write shows in both variables.";
    }

    @Override
    public void inspect(Code code) {
        for (Node definition : code.all(Kind.VARIABLE, Kind.ASSIGNMENT)) {
            Node original = Sources.assigned(definition);
            if (original == null || !isPlace(original) || !code.structs.isMutableValue(original)) {
                continue;
            }
            Node twin = definition.kind == Kind.VARIABLE ? definition : definition.child(0);
            Node write = isValueHolder(code, twin) ? showingWrite(code, definition, twin, original) : null;
            if (write != null) {
                boolean array = original.family() == Family.ARRAY;
                String copy = array ? "its copy()" : original.isCall() ? "get in place of ref" : "copyOf";
                Slip slip = code.report(
                        this,
                        original,
                        twin.quoted() + " and " + original.quoted()
                                + " are one object, where Go's assignment copies, so the write on line " + write.line()
                                + " changes both; use " + copy);
                if (array || original.isCall()) {
                    slip.fix(
                            "Make a copy",
                            array ? new Edit.CallOn(original.span(), "copy") : new Edit.Rename(original.span(), "get"),
                            false);
                }
            }
        }
    }

    private static boolean isPlace(Node node) {
        return node.isName() && !Classes.isAnnotated(node.element(), "Pointer")
                || node.isLibraryCall() && node.name().equals("ref");
    }

    /** A local that is pointed at one thing after another is a pointer. */
    private static boolean isValueHolder(Code code, Node twin) {
        Element variable = twin.element();
        if (twin.isLocal()) {
            return code.variables.definitions(variable).size() == 1;
        }
        return twin.kind != Kind.VARIABLE
                && twin.isField()
                && !Classes.isAnnotated(variable, "Pointer")
                && variable != null
                && Classes.of(twin.type()) != variable.getEnclosingElement()
                && (twin.family() == Family.ARRAY || code.structs.isFieldOfStruct(variable));
    }

    /** A write under one name that only makes sense if the other name is a copy. */
    private static @Nullable Node showingWrite(Code code, Node definition, Node twin, Node original) {
        Mentions ofTwin = new Mentions(code, twin, definition);
        Mentions ofOriginal = new Mentions(code, original, definition);
        if (ofTwin.moves() || ofOriginal.moves()) {
            return null;
        }
        // A second name that is only read, while the first is written, was meant to keep the old value.
        Node write = ofOriginal.firstWrite();
        if (write != null && ofTwin.firstWrite() == null && (twin.isField() || ofTwin.sees(write))) {
            return write;
        }
        // A pointer to a field or an element is common in Go; one to a variable that is in reach anyway is not.
        write = ofTwin.firstWrite();
        boolean variable = original.isLocal() || original.isThis();
        return write != null
                        && variable
                        && twin.isLocal()
                        && (ofOriginal.sees(write) || ofTwin.isReturned() && code.sources.resolve(original) == original)
                ? write
                : null;
    }
}
