package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Contents;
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
        for (Node variable : code.claims.trials(code.all(Kind.VARIABLE))) {
            if (variable.parent.kind == Kind.BLOCK
                    && code.structs.isMutableValue(variable)
                    && code.variables.definitions(variable.element()).size() == 1
                    && isMadeHere(variable)) {
                keptInLoop(code, variable);
            }
        }
        for (Node definition : code.claims.trials(code.all(Kind.VARIABLE, Kind.ASSIGNMENT))) {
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

    /** One local that a loop keeps and then changes for its next round is kept once, with its last value. */
    private void keptInLoop(Code code, Node variable) {
        for (Node read : code.variables.uses(variable.element())) {
            Node loop = read;
            while (!loop.isLoop() && !loop.parent.contains(variable)) {
                loop = loop.parent;
            }
            Node write = loop.isLoop() && !loop.contains(variable) && isKept(code, read, loop)
                    ? new Mentions(code, variable, variable).firstWriteIn(loop)
                    : null;
            if (write != null) {
                code.report(
                        this,
                        read,
                        "this keeps " + read.quoted() + " itself, where Go keeps a copy, so the write on line "
                                + write.line() + " changes it in the next round; use copyOf");
            }
        }
    }

    /** Whether a value goes to a variable outside the loop, a Java collection, or a slice or map of {@code ANY}. */
    private static boolean isKept(Code code, Node value, Node loop) {
        Node user = value.parent;
        if (user.kind == Kind.ASSIGNMENT) {
            Node holder = code.variables.declaration(user.child(0).element());
            return user.child(0).isLocal() && holder != null && !loop.contains(holder);
        }
        boolean toAny = user.isLibraryCall()
                && user.isNamed("append", "set")
                && code.classes
                        .name(Contents.elementType(user.operands().get(0)))
                        .equals("java.lang.Object");
        return toAny
                || user.owner().startsWith("java.util.")
                        && user.isNamed("add", "put", "push", "addLast", "offer")
                        && value != user.receiver();
    }

    private static boolean isMadeHere(Node variable) {
        Node value = Sources.assigned(variable);
        return value != null && (value.kind == Kind.NEW_CLASS || value.isLibraryCall() && !value.isNamed("ref"));
    }

    private static boolean isPlace(Node node) {
        return node.isName() && !Classes.isAnnotated(node.element(), "Pointer")
                || node.isLibraryCall() && node.name().equals("ref");
    }

    /** A local that is pointed at one thing after another is a pointer. */
    private static boolean isValueHolder(Code code, Node twin) {
        Element variable = twin.element();
        if (twin.isLocal()) {
            int given = 0;
            for (Node definition : code.variables.definitions(variable)) {
                given += Sources.assigned(definition) != null || definition.parent.kind != Kind.BLOCK ? 1 : 0;
            }
            return given == 1;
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
