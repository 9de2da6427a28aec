package dev.goslice.port.emit;

import dev.goslice.Pointer;
import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Callee;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Span;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.Identifiers;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaClass.Section;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Marks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The static fields for a package's constants and variables. */
final class Declarations {
    /** A larger initial value gets a method, since all of a class's share one that may take only 64 KiB. */
    private static final int LARGE = 300;

    /** Variables without a value come first, and then the others in the order in which Go initialises them. */
    private static final long INITIALISED = 1L << 60;

    private final Pass pass;

    Declarations(Pass pass) {
        this.pass = pass;
    }

    /** The comments above a specification, which for the first of a group begin with the group's. */
    static String documentation(Layout layout, GoFile file, Node specification) {
        Node group = file.outermostAt(specification.span().start());
        List<Node> all = group.list("Specs");
        int position = all.indexOf(specification);
        if (position != 0) {
            return position < 0
                    ? ""
                    : layout.documentation(all.get(position - 1).span(), specification.span());
        }
        String own = layout.documentation(Layout.opening(group.span()), specification.span());
        Span before = file.before(group.span().start());
        return own.isEmpty() && all.size() == 1
                ? layout.documentation(before, group.span())
                : layout.between(Layout.closing(before), Layout.opening(group.span()))
                                .replaceFirst("^\n\n", "\n")
                        + own;
    }

    void constant(Symbol symbol) {
        Node specification = symbol.declaration();
        JavaClass target = pass.javaClass(pass.home(symbol));
        Body body = new Body(pass, target, symbol.file(), specification);
        Code value = Objects.requireNonNull(body.constants.definition(symbol, specification));
        add(body, symbol, Section.CONSTANTS, PackageMembers.order(symbol), "final " + value.type(), " = " + value);
    }

    private void add(Body body, Symbol symbol, Section section, long order, String type, String value) {
        String name = pass.naming.member(symbol, List.of());
        Node specification = body.declaration;
        boolean first = specification.get("Names").names(symbol);
        String comments = first ? documentation(body.layout, body.file, specification) : "";
        boolean sharedArray = symbol.type().underlying() instanceof Type.Pointer
                && symbol.type().element().underlying() instanceof Type.Array;
        String text = comments + "\n" + body.origin() + (sharedArray ? Api.annotation(Pointer.class) + " " : "")
                + pass.access(symbol, symbol.isExported()) + "static " + type
                + " " + name + value + ";"
                + (first ? body.layout.trailing(specification.span(), Integer.MAX_VALUE) : "");
        body.target.fields().add(name);
        if (comments.isEmpty() && value.indexOf('\n') < 0) {
            body.target.addClose(section, order, text);
        } else {
            body.target.add(section, order, text);
        }
    }

    void variable(Symbol symbol) {
        Node specification = symbol.declaration();
        Body body = new Body(pass, pass.javaClass(pass.home(symbol)), symbol.file(), specification);
        List<Node> names = specification.list("Names");
        List<Node> values = specification.list("Values");
        int position = names.stream().map(Node::symbol).toList().indexOf(symbol);
        Type type = symbol.type();
        boolean cell = pass.facts.holds(Facts.Kind.ADDRESSED, symbol);
        JavaType java = pass.types.of(cell ? new Type.Pointer(type) : type);
        Node source = values.size() == names.size() ? values.get(position) : null;
        long order = source == null ? PackageMembers.order(symbol) : initialisation(symbol, source);
        String value = "";
        if (symbol.owner().listing().bodiless()) {
            add(body, symbol, Section.FIELDS, order, java.text(), value);
            return;
        }
        try {
            if (source != null || cell || !pass.descriptors.isDefault(type)) {
                value = " = " + initialValue(body, symbol, source, cell, java);
            }
            if (source == null && !values.isEmpty()) {
                pass.reach(specification, body.target.name(), () -> together(symbol, specification));
            }
        } catch (RuntimeException failure) {
            pass.facts.add(Facts.Kind.UNTRANSLATED, symbol);
            body.report(Body.reason(failure));
            body.target.add(Section.FIELDS, order, body.quoted(specification));
        }
        boolean fixed = !value.isEmpty()
                && (cell
                        || pass.types.isMutable(type)
                        || !pass.facts.holds(Facts.Kind.ASSIGNED, symbol) && !isSettable(symbol, source));
        add(body, symbol, Section.FIELDS, order, (fixed ? "final " : "") + java, value);
    }

    /** An exported variable is there to be set, unless it is an error. */
    private static boolean isSettable(Symbol symbol, @Nullable Node source) {
        return symbol.isExported()
                && (source == null || !symbol.type().toString().equals("error"));
    }

    private Code initialValue(Body body, Symbol symbol, @Nullable Node source, boolean cell, JavaType java) {
        Type type = symbol.type();
        Body.Prepared prepared = body.prepare(() -> {
            if (source != null) {
                body.expressions.runAhead(List.of(), List.of(source));
            }
            if (source != null && !source.is(Node.Kind.FUNC_LIT) && pass.known.toRun) {
                source.findOwn(Node::isCall).forEach(this::requireTranslated);
            }
            Code value = source == null ? pass.descriptors.zero(type) : body.expressions.owned(source, type);
            return cell ? Api.go("ptr", java, pass.types.toBox(value, type)) : value.assignableTo(java);
        });
        boolean large = source != null
                && source.size() > LARGE
                && prepared.value().text().length() > LARGE;
        // javac miscompiles a lambda that uses a switch's variable in a field's value.
        boolean hasSwitch = prepared.value().text().contains(Body.INLINE);
        return prepared.lines().isEmpty() && !large && !hasSwitch && !body.fallsThrough
                ? prepared.value()
                : pass.members.helper(body, symbol, "make" + Identifiers.type(symbol.name()), java, prepared);
    }

    /** A call that is sure to throw would make the whole class unusable, and not just this variable. */
    private void requireTranslated(Node call) {
        Node function = call.get("Fun").name();
        if (function.names(Symbol.Kind.FUNCTION)
                && pass.library.function(function.symbol()).isEmpty()
                && Methods.isStub(function.symbol())) {
            throw new Untranslatable(Methods.whyStub(Callee.function(function)));
        }
    }

    /** Variables that get their values from one call. */
    private void together(Symbol symbol, Node specification) {
        Body body = new Body(pass, pass.javaClass(pass.home(symbol)), symbol.file(), specification);
        Node source = specification.get("Values");
        List<Node> names = specification.list("Names");
        try {
            Body.Block code = body.block(() -> {
                body.expressions.runAhead(List.of(), List.of(source));
                List<Code> parts = body.results.of(source, true);
                for (int i = 0; i < names.size(); i++) {
                    if (!names.get(i).isBlank()) {
                        Code value = body.conversions.implicit(
                                parts.get(i),
                                Results.types(source).get(i),
                                names.get(i).type());
                        body.line(body.places.of(names.get(i)).writer().apply(value) + ";");
                    }
                }
                return true;
            });
            body.target.add(Section.FIELDS, initialisation(symbol, source), "\nstatic " + Marks.block(code.text()));
        } catch (RuntimeException failure) {
            names.forEach(name -> pass.facts.add(Facts.Kind.UNTRANSLATED, name.symbol()));
            body.report(Body.reason(failure));
        }
    }

    private static long initialisation(Symbol symbol, Node source) {
        return INITIALISED
                + symbol.owner()
                        .listing()
                        .initializers()
                        .indexOf(new GoPackage.Initializer(
                                symbol.fileNumber(), source.span().start()));
    }
}
