package dev.goslice.port.emit;

import dev.goslice.As;
import dev.goslice.Fmt;
import dev.goslice.GoName;
import dev.goslice.Int16;
import dev.goslice.Int8;
import dev.goslice.Pointer;
import dev.goslice.Uint16;
import dev.goslice.Uint32;
import dev.goslice.Uint8;
import dev.goslice.Unsigned;
import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Callee;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Selection;
import dev.goslice.port.go.Span;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaClass.Section;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import dev.goslice.port.java.Marks;
import dev.goslice.port.library.LibraryInterfaces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The class or record of a struct. */
final class StructClasses {
    private static final int LONGEST_RECORD_LINE = 3;

    private final Body body;
    private final Pass pass;
    private final Type type;
    private final JavaClass target;
    private final List<Type.Field> fields;
    private final List<String> names;

    /** For each field, the Go text that declares it; none if the struct has no declaration of its own. */
    private final List<Span> spans = new ArrayList<>();

    StructClasses(Body body, Type type) {
        this.body = body;
        this.type = type;
        pass = body.pass;
        target = body.target;
        fields = type.fields();
        names = Naming.fields(fields);
        if (type instanceof Named && body.declaration.get("Type").bare().is(Node.Kind.STRUCT_TYPE)) {
            for (Node field : body.declaration.get("Type").bare().get("Fields").list("List")) {
                spans.addAll(Collections.nCopies(Math.max(1, field.list("Names").size()), field.span()));
            }
        }
    }

    /** What stands for a struct's constructors among the facts. */
    static Object constructors(Type owner) {
        return List.of(owner, "new");
    }

    static boolean isWritten(Type owner, Type.Field field) {
        return !Types.isOutline(owner) || field.name().isExported();
    }

    static String setter(String field, Type owner, Pass pass) {
        List<String> methods = pass.known.methodSet(new Type.Pointer(owner)).stream()
                .map(pass.signatures::methodName)
                .toList();
        return Identifiers.unique("with" + Identifiers.type(field), methods::contains);
    }

    void write(String documentation, String access) {
        boolean mutable = pass.types.isMutable(type);
        Type self = mutable ? new Type.Pointer(type) : type;
        Interfaces.Implemented implemented = pass.interfaces.implementedBy(self, TypeClasses.isOwn(type));
        String start =
                documentation + "\n" + Api.annotation(GoName.class) + "(" + TypeClasses.goName(type) + ")\n" + access;
        target.fields().addAll(names);
        if (printsNil(self)) {
            implemented.interfaces().add(JavaType.of(Fmt.PrintsNil.class));
        }
        if (mutable) {
            target.setHeader(start + "final class " + target.name().simple() + implemented.clause("implements"));
            writeFields();
            writeConstructors(access);
        } else {
            target.methods().addAll(names);
            target.setHeader(start + "record " + target.name().simple() + "(" + components(!access.isEmpty()) + ")"
                    + implemented.clause("implements"));
        }
        implemented.methods().forEach(method -> implement(self, method));
        if (mutable
                && (pass.facts.holds(Facts.Kind.BOXED, type)
                        || pass.known.methodSet(type).stream().anyMatch(LibraryInterfaces::isForPrinting))) {
            target.fields().addAll(List.of("type", "value"));
            TypeClasses.wrapper(body, TypeClasses.BY_VALUE, type);
        }
    }

    /** Whether a nil pointer may be printed, and has a method for that. */
    private boolean printsNil(Type self) {
        return pass.facts.holds(Facts.Kind.NIL_IN_INTERFACE, self)
                && pass.known.methodSet(self).stream()
                        .filter(LibraryInterfaces::isForPrinting)
                        .flatMap(method -> Selection.find(self, method.name())
                                .filter(found -> found.path().isEmpty())
                                .map(Selection::callee)
                                .stream())
                        .anyMatch(callee -> !pass.members.isInstanceMethod(callee));
    }

    private void implement(Type self, Type.Method method) {
        Selection selection = Selection.find(self, method.name()).orElseThrow();
        Callee callee = selection.callee();
        if (callee != null && selection.path().isEmpty() && pass.members.isInstanceMethod(callee)) {
            pass.facts.add(Facts.Kind.PUBLIC, callee);
            pass.members.method(callee, null);
            return;
        }
        Code receiver = Code.of("this", pass.types.of(type)).with(Code.NEVER_NULL);
        boolean mayBeNil = selection.path().isEmpty() && pass.facts.holds(Facts.Kind.NIL_IN_INTERFACE, self);
        target.add(
                Section.SUPPORT,
                0,
                new Methods(pass)
                        .forwarder(
                                body, mayBeNil ? Api.go("orNull", receiver.type(), receiver) : receiver, self, method));
    }

    private String components(boolean isPublic) {
        StringBuilder out = new StringBuilder();
        boolean commented = !spans.isEmpty()
                && !body.file
                        .comments(
                                body.declaration.span().start(),
                                body.declaration.span().end())
                        .isEmpty();
        boolean broken = commented || fields.size() > LONGEST_RECORD_LINE;
        for (int i = 0; i < fields.size(); i++) {
            out.append(
                    broken
                            ? (commented ? body.layout.between(previous(i), spans.get(i)) : "") + "\n"
                            : i > 0 ? " " : "");
            out.append(annotations(i, isPublic))
                    .append(pass.types.of(fields.get(i).type()))
                    .append(' ')
                    .append(names.get(i));
            out.append(i + 1 < fields.size() ? "," : "");
            String comment = commented ? trailing(i) : "";
            out.append(comment).append(i + 1 == fields.size() && !comment.isEmpty() ? "\n" : "");
        }
        return Marks.continued(out.toString());
    }

    private Span previous(int index) {
        return index == 0 ? Layout.opening(body.declaration.span()) : spans.get(index - 1);
    }

    private String trailing(int index) {
        return body.layout.trailing(spans.get(index), body.declaration.span().end());
    }

    private void writeFields() {
        for (int i = 0; i < fields.size(); i++) {
            Type.Field field = fields.get(i);
            if (!isWritten(type, field)) {
                continue;
            }
            String access =
                    pass.access(List.of(type, field.name()), field.name().isExported());
            String comments = spans.isEmpty() ? "" : body.layout.between(previous(i), spans.get(i));
            String zero = pass.descriptors.isDefault(field.type()) ? "" : " = " + pass.descriptors.zero(field.type());
            target.addClose(
                    Section.FIELDS,
                    i,
                    comments + "\n" + annotations(i, !access.isEmpty()) + access + pass.types.of(field.type()) + " "
                            + names.get(i) + zero + ";" + (spans.isEmpty() ? "" : trailing(i)));
        }
    }

    /** What the library cannot tell from a field's Java type and name. */
    private String annotations(int index, boolean isPublic) {
        Type.Field field = fields.get(index);
        Type held = field.type();
        List<String> all = new ArrayList<>();
        if (!field.name().text().equals(isPublic ? Identifiers.type(names.get(index)) : names.get(index))) {
            all.add(Api.annotation(GoName.class) + "("
                    + Literals.string(field.name().text()) + ")");
        }
        boolean printsItself = pass.known.methodSet(held).stream().anyMatch(LibraryInterfaces::isForPrinting);
        if (pass.types.hasHolder(held)
                && printsItself
                && pass.types.obstacle(held).isEmpty()) {
            all.add(Api.annotation(As.class) + "(" + pass.types.classOf(held) + ".class)");
        } else if (held.isInteger()
                && held.basic() != Type.Basic.INT32
                && !(held.basic().signed && held.basic().bits == Long.SIZE)) {
            all.add(Api.annotation(width(held.basic())));
        }
        if (held.underlying() instanceof Type.Pointer && pass.types.isOwnAddress(held.element())) {
            all.add(Api.annotation(Pointer.class));
        }
        return all.isEmpty() ? "" : String.join(" ", all) + " ";
    }

    private static Class<?> width(Type.Basic integer) {
        return switch (integer) {
            case INT8 -> Int8.class;
            case INT16 -> Int16.class;
            case UINT8 -> Uint8.class;
            case UINT16 -> Uint16.class;
            case UINT32 -> Uint32.class;
            default -> Unsigned.class;
        };
    }

    private void writeConstructors(String classAccess) {
        String simple = target.name().simple();
        if (pass.facts.holds(Facts.Kind.CONSTRUCTED, type) && !fields.isEmpty()) {
            boolean open = !classAccess.isEmpty()
                    && fields.stream().allMatch(field -> field.name().isExported());
            List<JavaType> types =
                    fields.stream().map(field -> pass.types.of(field.type())).toList();
            StringBuilder code = new StringBuilder();
            names.forEach(name -> code.append("\nthis.")
                    .append(name)
                    .append(" = ")
                    .append(name)
                    .append(';'));
            target.add(Section.CONSTRUCTORS, 0, "\n" + classAccess + simple + "() {}");
            target.add(
                    Section.CONSTRUCTORS,
                    1,
                    "\n" + pass.access(constructors(type), open) + simple + Methods.parameters(types, names) + " "
                            + Marks.block(code.toString()));
        }
        for (int i = 0; i < fields.size(); i++) {
            String name = names.get(i);
            if (pass.facts.holds(Facts.Kind.SET_BY_NAME, List.of(type, name))) {
                Type.Field field = fields.get(i);
                String setter = setter(name, type, pass);
                target.methods().add(setter);
                target.addClose(
                        Section.SUPPORT,
                        -1,
                        "\n"
                                + pass.access(
                                        List.of(type, field.name()),
                                        field.name().isExported()) + simple + " " + setter + "("
                                + pass.types.of(field.type()) + " " + name + ") { this." + name + " = " + name
                                + "; return this; }");
            }
        }
    }
}
