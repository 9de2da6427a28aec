package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Guards;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Sources;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

@AutoService(Rule.class)
public final class NullField extends SlipRule {
    @Override
    public String summary() {
        return "A field that Go would start as nil or empty is left null.";
    }

    @Override
    public void inspect(Code code) {
        for (Node field : code.all(Kind.VARIABLE)) {
            if (!startsNull(code, field)) {
                continue;
            }
            String advice = "; give " + field.quoted() + " an initializer, such as " + zero(field);
            Set<Node> reportedIn = new HashSet<>();
            for (Node read : code.variables.uses(field.element())) {
                if (isReadFromNew(code, read) && reportedIn.add(read.member)) {
                    code.report(
                            this, read, read.quoted() + " is still null here, where Go has its zero value" + advice);
                }
            }
            if (reportedIn.isEmpty() && field.family() != Family.FOREIGN && staysNull(code, field)) {
                code.report(this, field, "this field starts as null, where Go starts it at its zero value" + advice);
            }
        }
    }

    private static boolean startsNull(Code code, Node field) {
        Element element = field.member == field && field.children.isEmpty() ? field.element() : null;
        // An annotation may mean a pointer, or that a framework sets the field.
        return element != null
                && !element.getModifiers().contains(Modifier.FINAL)
                && (field.family().hasZeroObject()
                        || field.typeName().equals("java.lang.String") && code.structs.isFieldOfStruct(element)
                        || code.structs.isMutableValue(field)
                                && Classes.of(field.type()) != element.getEnclosingElement())
                && element.getAnnotationMirrors().isEmpty()
                && !code.nulls.isExpectedIn(element);
    }

    private static String zero(Node field) {
        return switch (field.family()) {
            case SLICE -> "nil(type)";
            case MAP -> "nilMap(keyType, valueType)";
            case STRING -> "GoString.EMPTY";
            case ARRAY -> "an array of zeros";
            default -> field.typeName().equals("java.lang.String") ? "\"\"" : "a new struct";
        };
    }

    /** Whether the field's object was made in this method, and nothing can have set the field since. */
    private static boolean isReadFromNew(Code code, Node read) {
        Node holder = read.kind == Kind.MEMBER_SELECT ? read.child(0) : read;
        Node creation = code.sources.resolve(holder);
        if (creation.kind != Kind.NEW_CLASS || isSetBy(code, creation, read.element())) {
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
    private static boolean staysNull(Code code, Node field) {
        Element element = field.element();
        for (Node assignment : code.variables.definitions(element)) {
            if (!extendsItself(code, assignment)
                    && !isConstructor(assignment.member)
                    && creationOf(code, assignment) == null) {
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
                    && !assigns(code, constructor, element, 0)
                    && leavesNull(code, constructor, element, read)) {
                return true;
            }
        }
        return false;
    }

    private static boolean leavesNull(Code code, Node constructor, Element field, boolean read) {
        List<Node> creations = code.variables.uses(constructor.element());
        for (Node creation : creations) {
            if (creation.kind == Kind.NEW_CLASS && read && !isSetAfter(code, creation, field)) {
                return true;
            }
        }
        // A constructor that takes the other fields and leaves this one out is where Go relied on the zero value.
        boolean takesFields = constructor.children.size() > 1;
        return creations.isEmpty()
                && (takesFields || read && code.variables.definitions(field).size() > 0 && isOnlyExtended(code, field));
    }

    private static boolean isOnlyExtended(Code code, Element field) {
        for (Node assignment : code.variables.definitions(field)) {
            if (!extendsItself(code, assignment)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSetAfter(Code code, Node creation, Element field) {
        for (Node assignment : code.variables.definitions(field)) {
            if (creationOf(code, assignment) == creation && !extendsItself(code, assignment)) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Node creationOf(Code code, Node assignment) {
        Node target = assignment.child(0);
        Node holder = target.kind == Kind.MEMBER_SELECT ? code.sources.resolve(target.child(0)) : target;
        return holder.kind == Kind.NEW_CLASS ? holder : null;
    }

    private static boolean isSetBy(Code code, Node creation, @Nullable Element field) {
        Node constructor = code.variables.declaration(creation.element());
        return constructor == null
                || creation.children.size() > creation.arguments().size()
                || assigns(code, constructor, field, 0);
    }

    /** Whether a method assigns the field, itself or through a call. An initializer block counts for every constructor. */
    private static boolean assigns(Code code, Node method, @Nullable Element field, int depth) {
        for (Node assignment : code.variables.definitions(field)) {
            if (assignment.member == method || assignment.member.kind == Kind.BLOCK) {
                return true;
            }
        }
        for (Node call : code.within(method)) {
            Node callee = call.kind == Kind.METHOD_INVOCATION ? code.variables.declaration(call.element()) : null;
            if (callee != null && (depth == 2 || assigns(code, callee, field, depth + 1))) {
                return true;
            }
        }
        return false;
    }

    private static boolean extendsItself(Code code, Node assignment) {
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
