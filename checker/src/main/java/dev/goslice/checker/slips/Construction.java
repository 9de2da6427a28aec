package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Which fields are still unset when their object has been made. */
public final class Construction {
    /** How many calls deep a constructor is followed. Beyond that it is taken to set the field. */
    private static final int DEEPEST = 2;

    private final Code code;

    public Construction(Code code) {
        this.code = code;
    }

    /** Whether the field's object was made in this method, and nothing can have set the field since. */
    public boolean isReadFromNew(Node read) {
        Node holder = read.kind == Kind.MEMBER_SELECT ? read.child(0) : read;
        Node creation = code.sources.resolve(holder);
        if (creation.kind != Kind.NEW_CLASS || isSetBy(creation, read.element())) {
            return false;
        }
        for (Node use : holder == creation ? List.<Node>of() : code.variables.uses(holder.element())) {
            Node select = use.parent;
            boolean sets = select.kind != Kind.MEMBER_SELECT
                    || select.element() == read.element() && select.isAssigned() && !select.parent.contains(read);
            if (sets && use.precedes(read)) {
                return false;
            }
        }
        // Under a second name the object may have been filled in already.
        return holder == creation || code.targets.receiver(creation) == holder.element();
    }

    /** Whether only the making of an object ever sets the field, and some way of making one does not. */
    public boolean staysNull(Node field) {
        Element element = field.element();
        for (Node assignment : code.variables.definitions(element)) {
            if (!extendsItself(assignment) && !isConstructor(assignment.member) && creationOf(assignment) == null) {
                return false;
            }
        }
        boolean read = !code.variables.uses(element).isEmpty();
        if (element == null || element.getModifiers().contains(Modifier.STATIC)) {
            return read && element != null && element.getModifiers().contains(Modifier.PRIVATE);
        }
        // The library fills in what is null when it stores a struct.
        if (code.structs.isStruct(field.parent.type())) {
            return false;
        }
        for (Node constructor : field.parent.children) {
            if (isConstructor(constructor)
                    && !assigns(constructor, element, 0)
                    && leavesNull(constructor, element, read)) {
                return true;
            }
        }
        return false;
    }

    private boolean leavesNull(Node constructor, Element field, boolean read) {
        List<Node> creations = code.variables.uses(constructor.element());
        for (Node creation : creations) {
            if (creation.kind == Kind.NEW_CLASS && read && !isSetAfter(creation, field)) {
                return true;
            }
        }
        // A constructor that takes the other fields and leaves this one out is where Go relied on the zero value.
        boolean takesFields = constructor.children.size() > 1;
        return creations.isEmpty()
                && (takesFields || read && code.variables.definitions(field).size() > 0 && isOnlyExtended(field));
    }

    private boolean isOnlyExtended(Element field) {
        for (Node assignment : code.variables.definitions(field)) {
            if (!extendsItself(assignment)) {
                return false;
            }
        }
        return true;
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

    private boolean isSetBy(Node creation, @Nullable Element field) {
        Node constructor = code.variables.declaration(creation.element());
        return constructor == null
                || creation.children.size() > creation.arguments().size()
                || assigns(constructor, field, 0);
    }

    /** Whether a method assigns the field, itself or through a call. An initializer block counts for every constructor. */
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
