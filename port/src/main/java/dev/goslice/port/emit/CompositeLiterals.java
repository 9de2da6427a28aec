package dev.goslice.port.emit;

import dev.goslice.Maps;
import dev.goslice.Slices;
import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Constant;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Span;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import dev.goslice.port.java.Marks;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Literals of structs, slices, arrays and maps. */
final class CompositeLiterals {
    /** A literal of more nodes than this gets methods of its own, since a method's code may take only 64 KiB. */
    private static final int LARGE = 1200;

    /** A literal that leaves out more fields than this names the ones that it sets. */
    private static final int MOST_OMITTED = 2;

    private final Body body;

    CompositeLiterals(Body body) {
        this.body = body;
    }

    Code value(Node node) {
        Type type = node.type();
        if (type.underlying() instanceof Type.Pointer) {
            return body.expressions.allocated(type.element(), () -> value(node, type.element()));
        }
        return value(node, type);
    }

    private Code value(Node node, Type type) {
        body.types.require(type);
        if (type.underlying() instanceof Type.Struct) {
            return struct(node, type);
        }
        List<Node> elements = node.list("Elts");
        Span opening = node.has("Type") ? Layout.closing(node.get("Type").span()) : Layout.opening(node.span());
        boolean split = node.size() > LARGE && !node.anyMatch(name -> usesLocal(name, node));
        if (type.underlying() instanceof Type.MapOf map) {
            return split
                    ? largeMap(node, map)
                    : map(map, opening, elements, node.span().end());
        }
        if (elements.stream().anyMatch(element -> element.is(Kind.KEY_VALUE_EXPR))
                || type.underlying() instanceof Type.Array array && array.length() != elements.size()) {
            Positions positions = Positions.of(elements);
            return split
                    ? largeIndexed(node, type, positions)
                    : indexed(node, empty(type, positions), positions, Layout.opening(node.span()), elements, type);
        }
        Code slice = split
                ? largeSlice(node, type.element())
                : slice(type.element(), opening, elements, node.span().end());
        if (type.underlying() instanceof Type.Slice) {
            return slice;
        }
        JavaType java = body.types.of(type);
        return (type.element().isPrimitive() ? Code.call(java + ".of", java, slice) : Api.go("arrayOf", java, slice))
                .with(Code.FRESH);
    }

    private static boolean usesLocal(Node name, Node literal) {
        return name.names(Symbol.Kind.VARIABLE)
                && name.symbol().isLocal()
                && !literal.span().contains(name.symbol().offset());
    }

    Code slice(Type element, List<Operand> values) {
        return slice(
                element,
                values.size(),
                Code.list(values.stream().map(value -> element(value, element)).toList()));
    }

    private Code slice(Type element, Span opening, List<Node> values, int limit) {
        return slice(
                element,
                values.size(),
                body.layout.list(
                        opening,
                        values,
                        limit,
                        i -> element(Operand.of(values.get(i)), element).text()));
    }

    private Code slice(Type element, int count, String values) {
        JavaType java = body.types.sliceOf(element);
        String factory = factory(element);
        if (!factory.isEmpty()) {
            return Api.go(factory, java, values);
        }
        String type = body.descriptors.of(element);
        return values.isEmpty()
                ? Api.go("make", java, type, 0)
                : Code.call(
                        body.descriptors.withElement("sliceOf", element, count),
                        java,
                        type + (Marks.startsLine(values) ? "," : ", ") + values);
    }

    private static String factory(Type element) {
        if (!(element instanceof Type.Basic basic)) {
            return "";
        }
        return switch (basic) {
            case INT -> "ints";
            case UINT8 -> "bytes";
            case INT32 -> "runes";
            case FLOAT64 -> "floats";
            case BOOL -> "bools";
            default -> "";
        };
    }

    private Code element(Operand operand, Type type) {
        Code value = operand.as(type, body).standalone();
        return type.isInteger() ? value.assignableTo(body.types.of(type)) : value;
    }

    /** Where each element of a literal with indices goes, and the length that this takes. */
    private record Positions(Map<Node, Long> indices, long length) {
        static Positions of(List<Node> elements) {
            Map<Node, Long> indices = new IdentityHashMap<>();
            long next = 0;
            long length = 0;
            for (Node element : elements) {
                if (element.is(Kind.KEY_VALUE_EXPR) && element.get("Key").constant() instanceof Constant.Whole key) {
                    next = key.value().longValue();
                }
                indices.put(element, next);
                length = Math.max(length, ++next);
            }
            return new Positions(indices, length);
        }
    }

    private Code empty(Type type, Positions positions) {
        return type.underlying() instanceof Type.Array
                ? body.descriptors.zero(type)
                : Api.go(
                        "make",
                        body.types.of(type),
                        body.descriptors.of(type.element()),
                        Literals.integer(positions.length));
    }

    /** Sets elements of a literal with indices, or with fewer elements than its array, ahead of the expression. */
    private Code indexed(Node literal, Code start, Positions positions, Span opening, List<Node> elements, Type type) {
        if (elements.isEmpty()) {
            return start;
        }
        Code table = body.scope.temporary("table", start, start.type().text());
        Span previous = opening;
        for (Node element : elements) {
            Code index =
                    element.is(Kind.KEY_VALUE_EXPR) && element.get("Key").type().isInteger()
                            ? body.expressions.value(element.get("Key"))
                            : Literals.integer(Objects.requireNonNull(positions.indices.get(element)));
            Code value = body.expressions.value(valueOf(element), type.element());
            body.append(body.layout.between(previous, element.span()));
            body.line(body.places.element(table, index, type).writer().apply(value) + ";");
            body.append(body.layout.trailing(element.span(), literal.span().end()));
            previous = element.span();
        }
        return table;
    }

    /** Each part goes on with what the one before it returns. */
    private Code largeIndexed(Node node, Type type, Positions positions) {
        List<Code> parts = inParts(node, type, (inner, opening, elements, earlier) -> {
            Code start = earlier.isEmpty() ? inner.literals.empty(type, positions) : earlier.get(earlier.size() - 1);
            return inner.literals.indexed(node, start, positions, opening, elements, type);
        });
        return parts.isEmpty() ? empty(type, positions) : parts.get(parts.size() - 1);
    }

    private Code map(Type.MapOf type, Span opening, List<Node> entries, int limit) {
        String types = body.descriptors.of(type.key()) + ", " + body.descriptors.of(type.element());
        if (entries.isEmpty()) {
            return Api.go("makeMap", body.types.of(type), types);
        }
        String list = body.layout.list(
                opening,
                entries,
                limit,
                i -> entryPart(entries.get(i).get("Key"), type.key()) + ", "
                        + entryPart(entries.get(i).get("Value"), type.element()));
        return Api.go("mapOf", body.types.of(type), types + (Marks.startsLine(list) ? "," : ", ") + list);
    }

    private Code entryPart(Node node, Type type) {
        return type.isString()
                ? body.expressions.text(node)
                : body.expressions.value(node, type).standalone();
    }

    private Code largeSlice(Node node, Type element) {
        Type type = new Type.Slice(element);
        List<Code> parts = inParts(
                node,
                type,
                (inner, opening, values, earlier) -> inner.literals.slice(
                        element, opening, values, node.span().end()));
        JavaType java = body.types.of(type);
        return parts.size() == 1
                ? parts.get(0)
                : Api.call(Slices.class, "clip", java, Api.call(Slices.class, "concat", java, parts.toArray()));
    }

    private Code largeMap(Node node, Type.MapOf type) {
        List<Code> parts = inParts(
                node,
                type,
                (inner, opening, entries, earlier) ->
                        inner.literals.map(type, opening, entries, node.span().end()));
        if (parts.size() == 1) {
            return parts.get(0);
        }
        Code table =
                body.scope.temporary("table", parts.get(0), parts.get(0).type().text());
        parts.stream()
                .skip(1)
                .forEach(part -> body.line(Api.call(Maps.class, "copy", JavaType.VOID, table, part) + ";"));
        return table;
    }

    private interface PartWriter {
        Code write(Body inner, Span opening, List<Node> elements, List<Code> earlier);
    }

    private List<Code> inParts(Node literal, Type type, PartWriter writer) {
        List<Node> elements = literal.list("Elts");
        List<Code> parts = new ArrayList<>();
        for (int from = 0, to = 0; from < elements.size(); from = to) {
            for (int size = 0; to < elements.size() && size < LARGE; to++) {
                size += elements.get(to).size();
            }
            List<Node> part = elements.subList(from, to);
            Span opening = from == 0
                    ? Layout.opening(literal.span())
                    : Layout.closing(elements.get(from - 1).span());
            parts.add(body.pass.members.table(
                    body, List.of(part.get(0), literal), type, inner -> writer.write(inner, opening, part, parts)));
        }
        return parts;
    }

    private Code struct(Node node, Type type) {
        Type owner = body.types.owner(type);
        List<Type.Field> fields = owner.fields();
        List<Node> elements = node.list("Elts");
        if (elements.isEmpty()) {
            return body.descriptors.zero(type);
        }
        List<Integer> positions = new ArrayList<>();
        boolean ordered = true;
        for (Node element : elements) {
            int position = element.is(Kind.KEY_VALUE_EXPR) ? position(fields, element.get("Key")) : positions.size();
            ordered &= positions.isEmpty() || position > positions.get(positions.size() - 1);
            positions.add(position);
        }
        Class<?> provided = body.types.libraryClass(owner).orElse(null);
        if (provided != null) {
            return provided(provided, type, elements, positions);
        }
        Span opening = node.has("Type") ? Layout.closing(node.get("Type").span()) : Layout.opening(node.span());
        if (!ordered
                || fields.size() - elements.size() > MOST_OMITTED
                || fields.size() > Types.MOST_PARAMETERS
                || Types.isOutline(owner)) {
            return byName(owner, opening, elements, positions);
        }
        String list = body.layout.list(opening, elements, node.span().end(), i -> {
            List<Code> arguments = new ArrayList<>();
            for (int omitted = i == 0 ? 0 : positions.get(i - 1) + 1; omitted < positions.get(i); omitted++) {
                arguments.add(body.descriptors.zero(fields.get(omitted).type()));
            }
            arguments.add(field(elements.get(i), fields.get(positions.get(i))));
            for (int omitted = positions.get(i) + 1; i == elements.size() - 1 && omitted < fields.size(); omitted++) {
                arguments.add(body.descriptors.zero(fields.get(omitted).type()));
            }
            return Code.list(arguments);
        });
        return construct(owner, list);
    }

    /** A struct from the values of all its fields. */
    Code construct(Type owner, String arguments) {
        if (body.types.libraryClass(owner).isPresent()) {
            throw new Untranslatable("the library's " + owner + " cannot be made from its fields");
        }
        body.pass.facts.add(Facts.Kind.CONSTRUCTED, owner);
        body.pass.use(StructClasses.constructors(owner), body.types.className(owner));
        return Code.create(body.types.of(owner), arguments);
    }

    private static int position(List<Type.Field> fields, Node key) {
        return fields.stream()
                .map(Type.Field::name)
                .toList()
                .indexOf(key.symbol().memberName());
    }

    private static Node valueOf(Node element) {
        return element.is(Kind.KEY_VALUE_EXPR) ? element.get("Value") : element;
    }

    private Code field(Node element, Type.Field field) {
        return body.expressions.owned(valueOf(element), field.type()).assignableTo(body.types.of(field.type()));
    }

    private Code byName(Type owner, Span opening, List<Node> elements, List<Integer> positions) {
        body.types.changeInPlace(owner);
        Code start = body.descriptors.zero(owner);
        StringBuilder setters = new StringBuilder();
        Span previous = opening;
        for (int i = 0; i < elements.size(); i++) {
            Span span = elements.get(i).span();
            Type.Field field = owner.fields().get(positions.get(i));
            String name = body.places.fieldName(owner, field);
            body.pass.facts.add(Facts.Kind.SET_BY_NAME, List.of(owner, name));
            if (span.line() > previous.endLine()) {
                setters.append(body.layout.trailing(previous, span.start()))
                        .append(body.layout.between(previous, span))
                        .append('\n')
                        .append(Marks.origin(body.pass.known.number(body.file), span.line()));
            }
            setters.append('.')
                    .append(StructClasses.setter(name, owner, body.pass))
                    .append('(')
                    .append(field(elements.get(i), field))
                    .append(')');
            previous = span;
        }
        boolean broken = elements.get(elements.size() - 1).span().line() > opening.line();
        return Code.of(start + (broken ? Marks.continued(setters.toString()) : setters.toString()), start.type())
                .with(start.traits());
    }

    private Code provided(Class<?> provided, Type type, List<Node> elements, List<Integer> positions) {
        List<Type.Field> fields = type.fields();
        if (provided.isRecord()) {
            RecordComponent[] components = provided.getRecordComponents();
            List<Code> arguments = new ArrayList<>();
            for (int i = 0; i < components.length; i++) {
                Type field = fields.get(i).type();
                Operand value = positions.contains(i)
                        ? Operand.of(valueOf(elements.get(positions.indexOf(i))))
                        : Operand.of(body.descriptors.zero(field), field);
                arguments.add(body.libraryCalls.passed(value, field, components[i].getType()));
            }
            return Code.create(body.types.of(type), arguments.toArray());
        }
        Code empty = body.descriptors.zero(type);
        Code struct = body.scope.temporary("value", empty, empty.type().text());
        for (int i = 0; i < elements.size(); i++) {
            Type.Field field = fields.get(positions.get(i));
            Code value = body.expressions.value(valueOf(elements.get(i)), field.type());
            body.line(body.places.field(Place.of(struct, type), field).writer().apply(value) + ";");
        }
        return struct;
    }
}
