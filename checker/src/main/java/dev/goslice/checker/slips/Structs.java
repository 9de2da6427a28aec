package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.ir.Claim;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Which classes the code treats as Go structs. Nothing else tells one from an ordinary Java class. */
public final class Structs {
    private final Code code;

    Structs(Code code) {
        this.code = code;
        for (Node call : code.calls("struct", "zero", "copyOf", "pointerTo")) {
            if (call.owner().equals("Go") && call.arguments().size() == 1) {
                TypeMirror type = call.name().equals("struct") || call.name().equals("pointerTo")
                        ? firstArgument(call.type())
                        : call.type();
                code.claims.show(
                        call.name().equals("pointerTo") ? Claim.Kind.POINTED_TO : Claim.Kind.STRUCT, Classes.of(type));
            }
        }
        for (Node variable : code.all(Kind.VARIABLE)) {
            if (variable.typeName().equals("StructSlice")) {
                code.claims.show(Claim.Kind.STRUCT, Classes.of(firstArgument(variable.type())));
            } else if (variable.typeName().equals("GoSlice")
                    || variable.isField() && Classes.isAnnotated(variable.element(), "Pointer")) {
                code.claims.show(
                        Claim.Kind.POINTED_TO,
                        Classes.of(
                                variable.family() == Family.SLICE ? firstArgument(variable.type()) : variable.type()));
            }
        }
    }

    /** Whether the code copies values of this class, or keeps them in a slice or map by value. */
    public boolean isStruct(@Nullable TypeMirror type) {
        return code.claims.holds(Claim.Kind.STRUCT, Classes.of(type));
    }

    /** Whether it is a struct that the code shows no pointers to. */
    public boolean isOnlyValue(@Nullable TypeMirror type) {
        return !mayBePointer(type) && isStruct(type) && !hasPointersTo(type);
    }

    /** Whether the code shows pointers to this struct or array class. */
    public boolean hasPointersTo(@Nullable TypeMirror type) {
        return code.claims.holds(Claim.Kind.POINTED_TO, Classes.of(type));
    }

    /** Whether it is a struct or array that can be changed in place, and that the code shows no pointers to. */
    public boolean isMutableValue(Node node) {
        TypeElement type = Classes.of(node.type());
        return node.family() == Family.ARRAY
                || type != null && type.getKind() == ElementKind.CLASS && isOnlyValue(node.type());
    }

    /** A reference to a class with a Go name is as likely to be a pointer as a value, whatever the code shows. */
    public static boolean mayBePointer(@Nullable TypeMirror type) {
        return Classes.isAnnotated(Classes.of(type), "GoName");
    }

    /** Whether a node is an object of its own that the library has just copied from a struct. */
    public boolean isCopy(Node node) {
        for (Node root : code.sources.roots(node)) {
            Node container = root.name().equals("ref") && root.isCall() ? null : code.contents.containerOf(root);
            boolean copied = container == null
                    ? root.calls("Go", "copyOf")
                    : container.typeName().equals("StructSlice")
                            || isMutableValue(root) && root.family() != Family.ARRAY;
            if (!copied) {
                return false;
            }
        }
        return true;
    }

    public boolean isFieldOfStruct(@Nullable Element field) {
        Element owner = instanceOwner(field);
        return code.claims.holds(Claim.Kind.STRUCT, owner) || code.claims.holds(Claim.Kind.POINTED_TO, owner);
    }

    /** The same by what this class alone shows, for an answer that is remembered from one trial to the next. */
    boolean isSurelyFieldOfStruct(@Nullable Element field) {
        Element owner = instanceOwner(field);
        return code.claims.isShownHere(Claim.Kind.STRUCT, owner)
                || code.claims.isShownHere(Claim.Kind.POINTED_TO, owner);
    }

    private static @Nullable Element instanceOwner(@Nullable Element field) {
        return field == null || field.getModifiers().contains(Modifier.STATIC) ? null : field.getEnclosingElement();
    }

    private static @Nullable TypeMirror firstArgument(@Nullable TypeMirror type) {
        return type instanceof DeclaredType declared
                        && !declared.getTypeArguments().isEmpty()
                ? declared.getTypeArguments().get(0)
                : null;
    }
}
