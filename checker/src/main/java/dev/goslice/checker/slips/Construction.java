package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.ir.Claim;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Which fields are still unset when their object has been made. */
public final class Construction {
    /** How many calls deep a constructor is followed. Beyond that it is taken to set the field. */
    private static final int DEEPEST = 2;

    /** The fields that are declared here without an initializer. */
    public final List<Node> blankFields = new ArrayList<>();

    private final Code code;
    private final Claims claims;

    /** The first read of each field of a new object before the method has set it, with the call that made the object. */
    private final Map<Node, Node> readsFromNew = new LinkedHashMap<>();

    public Construction(Code code) {
        this.code = code;
        this.claims = code.claims;
        Set<Element> used = new HashSet<>();
        for (Node node : code.nodes()) {
            if (node.kind == Kind.NEW_CLASS) {
                showCreation(node);
            } else if (node.kind == Kind.METHOD_INVOCATION && node.name().equals("<init>")) {
                claims.show(Claim.Kind.CALLED, node.element());
            } else if (node.isField() && mayStartNull(node.element())) {
                if (node.kind == Kind.VARIABLE) {
                    blankFields.add(node);
                    showConstructors(node);
                } else if (node.family() != Family.FOREIGN && used.add(node.element())) {
                    showUses(node.element());
                }
            }
        }
    }

    public List<Node> readsFromNew() {
        return new ArrayList<>(readsFromNew.keySet());
    }

    /** Whether the constructor has left out the field that one of the {@link #readsFromNew} reads. */
    public boolean findsNull(Node read) {
        Node creation = readsFromNew.get(read);
        return creation != null && claims.holds(Claim.Kind.LEFT_NULL, read.element(), creation.element());
    }

    /**
     * Whether only the making of an object ever sets the field, and some way of making one does not. A field that is
     * read from such an object at once is left to {@link #findsNull}.
     */
    public boolean staysNull(Node declaration) {
        Element field = declaration.element();
        if (field == null || claims.holds(Claim.Kind.SET_LATER, field)) {
            return false;
        }
        if (field.getModifiers().contains(Modifier.STATIC)) {
            return field.getModifiers().contains(Modifier.PRIVATE) && claims.holds(Claim.Kind.READ, field);
        }
        // The library fills in what is null when it stores a struct.
        if (code.structs.isStruct(declaration.parent.type())) {
            return false;
        }
        List<Node> constructors = constructorsWithout(declaration);
        for (Node constructor : constructors) {
            if (claims.holds(Claim.Kind.READ_UNSET, field, constructor.element())) {
                return false;
            }
        }
        for (Node constructor : constructors) {
            if (leavesNull(constructor, field)) {
                return true;
            }
        }
        return false;
    }

    private boolean leavesNull(Node constructor, Element field) {
        if (claims.holds(Claim.Kind.CALLED, constructor.element())) {
            return claims.holds(Claim.Kind.MADE_WITHOUT, field, constructor.element())
                    && claims.holds(Claim.Kind.READ, field);
        }
        // A constructor that takes the other fields and leaves this one out is where Go relied on the zero value.
        boolean takesFields = constructor.children.size() > 1;
        return takesFields
                || claims.holds(Claim.Kind.EXTENDED, field) && !claims.holds(Claim.Kind.SET_IN_MAKING, field);
    }

    /** Only its own class can tell whether a field has an initializer. An annotation may mean a pointer, or a framework. */
    private boolean mayStartNull(@Nullable Element field) {
        Node declaration = code.variables.declaration(field);
        return field != null
                && field.getKind() == ElementKind.FIELD
                && field.asType().getKind() == TypeKind.DECLARED
                && (declaration == null || declaration.children.isEmpty())
                && !field.getModifiers().contains(Modifier.FINAL)
                && field.getAnnotationMirrors().isEmpty();
    }

    private void showConstructors(Node field) {
        for (Node constructor : constructorsWithout(field)) {
            claims.show(Claim.Kind.LEFT_NULL, field.element(), constructor.element());
        }
    }

    private List<Node> constructorsWithout(Node field) {
        List<Node> constructors = new ArrayList<>();
        for (Node member : field.parent.children) {
            if (isConstructor(member) && !assigns(member, field.element(), 0)) {
                constructors.add(member);
            }
        }
        return constructors;
    }

    private void showUses(@Nullable Element field) {
        if (!code.variables.uses(field).isEmpty()) {
            claims.show(Claim.Kind.READ, field);
        }
        for (Node assignment : code.variables.definitions(field)) {
            boolean making = isConstructor(assignment.member) || creationOf(assignment) != null;
            claims.show(
                    extendsItself(assignment)
                            ? Claim.Kind.EXTENDED
                            : making ? Claim.Kind.SET_IN_MAKING : Claim.Kind.SET_LATER,
                    field);
        }
    }

    private void showCreation(Node creation) {
        Element constructor = creation.element();
        Element type = constructor == null ? null : constructor.getEnclosingElement();
        if (type == null || !code.classes.isUsers(type)) {
            return;
        }
        for (Element field : type.getEnclosedElements()) {
            if (mayStartNull(field) && code.classes.family(field.asType()) != Family.FOREIGN) {
                claims.show(Claim.Kind.CALLED, constructor);
                if (!isSetAfter(creation, field)) {
                    claims.show(Claim.Kind.MADE_WITHOUT, field, constructor);
                }
            }
        }
        Set<Element> seen = new HashSet<>();
        Element variable = code.targets.receiver(creation);
        List<Node> holders =
                code.targets.localReads(creation) == null ? List.of(creation) : code.variables.uses(variable);
        for (Node holder : holders) {
            Node select = holder.parent;
            if (select.kind != Kind.MEMBER_SELECT) {
                // The object may be filled in by a method, or under a second name.
                return;
            }
            boolean stored = select.isAssigned() && select.parent.kind == Kind.ASSIGNMENT;
            if (!stored
                    && mayStartNull(select.element())
                    && code.sources.resolve(holder) == creation
                    && !isSetBefore(select)
                    && seen.add(select.element())) {
                readsFromNew.put(select, creation);
                claims.show(Claim.Kind.READ_UNSET, select.element(), constructor);
            }
        }
    }

    private boolean isSetBefore(Node read) {
        for (Node assignment : code.variables.definitions(read.element())) {
            Node target = assignment.child(0);
            if (assignment.precedes(read) && Guards.key(target).equals(Guards.key(read))) {
                return true;
            }
        }
        return false;
    }

    private boolean isSetAfter(Node creation, Element field) {
        for (Node assignment : code.variables.definitions(field)) {
            if (creationOf(assignment) == creation && !extendsItself(assignment)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Node creationOf(Node assignment) {
        Node target = assignment.child(0);
        Node holder = target.kind == Kind.MEMBER_SELECT ? code.sources.resolve(target.child(0)) : target;
        return holder.kind == Kind.NEW_CLASS ? holder : null;
    }

    /** Whether a method assigns the field, itself or through a call. An initializer block counts for every constructor, and so
     * does handing {@code this} to a method of another class. */
    private boolean assigns(Node method, @Nullable Element field, int depth) {
        for (Node assignment : code.variables.definitions(field)) {
            if (assignment.member == method || assignment.member.kind == Kind.BLOCK) {
                return true;
            }
        }
        for (Node call : code.within(method)) {
            Node callee = call.kind == Kind.METHOD_INVOCATION ? code.variables.declaration(call.element()) : null;
            if (callee != null && (depth == DEEPEST || assigns(callee, field, depth + 1))) {
                return true;
            }
            if (call.isThis() && call.parent.isCall() && code.variables.declaration(call.parent.element()) == null) {
                return true;
            }
        }
        return false;
    }

    private boolean extendsItself(Node assignment) {
        Node value = Sources.assigned(assignment);
        return value != null
                && value.isLibraryCall()
                && !value.operands().isEmpty()
                && Guards.key(value.operands().get(0)).equals(Guards.key(assignment.child(0)));
    }

    private static boolean isConstructor(Node member) {
        return member.kind == Kind.METHOD && member.name().equals("<init>");
    }
}
