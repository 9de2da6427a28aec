package dev.goslice.port.emit;

import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Selection;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import dev.goslice.port.library.Library;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Reads, writes and addresses of everything that can stand left of an assignment. */
final class Places {
    private final Body body;

    Places(Body body) {
        this.body = body;
    }

    Place of(Node node) {
        return of(node, UnaryOperator.identity());
    }

    /** The operands that say where the place is go through the function, which may keep them in variables. */
    Place of(Node expression, UnaryOperator<Code> operand) {
        Node node = expression.name();
        if (node.names(Symbol.Kind.VARIABLE)) {
            return node.symbol().isLocal()
                    ? local(node.symbol()).within(body.intervals.at(node))
                    : global(node.symbol());
        } else if (node.is(Kind.STAR_EXPR)) {
            return pointee(
                    operand.apply(body.expressions.value(node.x())),
                    node.x().type().element());
        } else if (node.is(Kind.SELECTOR_EXPR) && node.get("Sel").names(Symbol.Kind.FIELD)) {
            List<Type.Field> path = Selection.of(node).path();
            Place base = follow(of(node.x(), operand), path.subList(0, path.size() - 1));
            return field(kept(base, operand), path.get(path.size() - 1));
        } else if (node.is(Kind.INDEX_EXPR) && !node.x().type().isString()) {
            Place base = kept(of(node.x(), operand), operand);
            if (base.type().underlying() instanceof Type.MapOf map) {
                return entry(base.read(), operand.apply(key(node.get("Index"), map.key())), map);
            }
            Code index = operand.apply(body.expressions.value(node.get("Index")).primitive());
            Place container = dereferenced(base);
            return element(container.read(), index, container.type());
        }
        if ((node.is(Kind.IDENT) || node.is(Kind.SELECTOR_EXPR))
                && !node.isConstant()
                && !expression.isConstant()
                && !node.isNil()
                && !Expressions.isFunctionByName(node)) {
            throw new Untranslatable("the meaning of " + body.file.text(node.span()) + " is not known");
        }
        return Place.of(body.expressions.value(expression), expression.type());
    }

    /** A pointer, slice or map is an operand. A struct or array is part of the place. */
    private Place kept(Place base, UnaryOperator<Code> operand) {
        return base.type().isComposite() && base.isVariable()
                ? base
                : Place.of(operand.apply(base.read()), base.type());
    }

    Place follow(Place start, List<Type.Field> path) {
        Place place = start;
        for (Type.Field field : path) {
            place = field(place, field);
        }
        return place;
    }

    /** The pointee, if the place holds a pointer. */
    Place dereferenced(Place place) {
        return place.type().underlying() instanceof Type.Pointer
                ? pointee(place.read(), place.type().element())
                : place;
    }

    Code address(Place place) {
        if (!body.types.isOwnAddress(place.type())) {
            return place.addresser().get().with(Code.NEVER_NULL);
        }
        Code object = place.read();
        return Code.of(object.text(), object.precedence(), object.type())
                .with(Code.NEVER_NULL | object.traits() & Code.STABLE);
    }

    /** A struct or array is overwritten in place, since others may point into it. */
    private Place place(
            Type type,
            Supplier<Code> reader,
            Function<Code, String> writer,
            Supplier<Code> addresser,
            boolean isVariable) {
        return new Place(
                type,
                reader,
                value -> body.types.isMutable(type)
                        ? Api.go("assign", JavaType.VOID, reader.get(), value).text()
                        : writer.apply(value),
                addresser,
                isVariable);
    }

    private Place variable(Code variable, Type type, Runnable onWrite, Supplier<Code> addresser) {
        return place(
                type,
                () -> variable,
                value -> {
                    onWrite.run();
                    return variable + " = " + value.assignableTo(variable.type());
                },
                addresser,
                true);
    }

    Place local(Symbol symbol) {
        Scope.Local local = body.scope.local(symbol);
        Type type = symbol.type();
        Code variable = local.variable();
        if (local.cell()) {
            return pointee(variable, type);
        } else if (body.variables.isShared(symbol) && body.types.isMutable(type)) {
            return variable(variable, type, () -> {}, () -> Place.refuse(type));
        }
        return new Place(
                type,
                () -> variable,
                value -> variable + " = " + body.conversions.owned(value, type).assignableTo(variable.type()),
                () -> Place.refuse(type),
                true);
    }

    private Place global(Symbol symbol) {
        Type type = symbol.type();
        Member provided = body.pass.library.variable(symbol).orElse(null);
        if (provided != null) {
            return provided(JavaType.of(provided.getDeclaringClass()).text(), provided, type);
        }
        Facts facts = body.pass.facts;
        String name = body.pass.members.variable(symbol, body);
        if (facts.holds(Facts.Kind.ADDRESSED, symbol)) {
            return pointee(Code.of(name, body.types.of(new Type.Pointer(type))).with(Code.STABLE), type);
        }
        Code variable = body.types.value(name, type).with(body.types.isMutable(type) ? Code.STABLE : 0);
        return variable(variable, type, () -> facts.add(Facts.Kind.ASSIGNED, symbol), () -> {
            facts.add(Facts.Kind.ADDRESSED, symbol);
            return Code.of(name, body.types.of(new Type.Pointer(type)));
        });
    }

    private Place provided(String owner, Member member, Type type) {
        String text = owner + "." + member.getName() + (member instanceof Field ? "" : "()");
        Class<?> java = Library.typeOf(member);
        Code value = body.libraryCalls.received(text, java, java, type);
        if (!(member instanceof Field) || Modifier.isFinal(member.getModifiers())) {
            return Place.of(
                    value.with(
                            type.underlying() instanceof Type.Pointer && Modifier.isStatic(member.getModifiers())
                                    ? Code.NEVER_NULL
                                    : 0),
                    type);
        }
        return place(
                type,
                () -> value,
                stored -> text + " = " + body.libraryCalls.passed(Operand.of(stored, type), type, java),
                () -> Place.refuse(type),
                false);
    }

    Place pointee(Code pointer, Type type) {
        if (body.types.isOwnAddress(type)) {
            Code object = Code.of(pointer.text(), pointer.precedence(), pointer.type())
                    .with(pointer.traits() & ~Code.FRESH);
            return place(type, object::standalone, ignored -> "", () -> pointer, false);
        }
        return new Place(
                type,
                () -> body.types.fromBox(pointer.invoke("get", JavaType.OBJECT), type),
                value -> pointer.invoke("set", JavaType.VOID, body.types.toBox(value, type))
                        .text(),
                () -> pointer,
                false);
    }

    Place field(Place base, Type.Field field) {
        Types types = body.types;
        Place struct = dereferenced(base);
        Type owner = types.owner(struct.type());
        Type type = field.type();
        Code object = struct.read();
        Class<?> provided = types.libraryClass(owner).orElse(null);
        if (provided != null) {
            Member member = body.pass
                    .library
                    .field(provided, field.name().text(), false)
                    .orElseThrow(() -> new Untranslatable("the library's " + owner + " has no field "
                            + field.name().text()));
            return provided(object.at(Code.PRIMARY), member, type);
        }
        if (!StructClasses.isWritten(owner, field)) {
            throw new Untranslatable("the inside of " + owner + " is not translated");
        }
        String name = fieldName(owner, field);
        boolean record = !types.isMutable(owner);
        boolean stable = object.has(Code.STABLE) && (record || types.isMutable(type));
        Code value = types.value(object.at(Code.PRIMARY) + "." + name + (record ? "()" : ""), type)
                .with((stable ? Code.STABLE : 0) | (type.isComposite() ? object.traits() & Code.FRESH : 0));
        return variable(value, type, () -> types.changeInPlace(owner), () -> {
            types.changeInPlace(owner);
            String function = Api.GO + ".<" + types.box(type) + ">fieldPtr";
            return Code.call(function, types.of(new Type.Pointer(type)), object, Literals.string(name));
        });
    }

    /** The Java name of a field, which is noted as used from here. */
    String fieldName(Type owner, Type.Field field) {
        ClassName home = body.types.className(owner);
        body.pass.use(List.of(owner, field.name()), home);
        int index = 0;
        // Blank fields are all alike, so it is this very one that is looked for first.
        while (index < owner.fields().size() && owner.fields().get(index) != field) {
            index++;
        }
        return Naming.fields(owner.fields())
                .get(index < owner.fields().size() ? index : owner.fields().indexOf(field));
    }

    /** An element of a slice or array. */
    Place element(Code container, Code index, Type sequence) {
        Type type = sequence.element();
        Types types = body.types;
        JavaType java = types.of(type);
        String getter = type.isPrimitive() ? "at" : types.isMutable(type) ? "ref" : "get";
        return new Place(
                type,
                () -> container.invoke(getter, java, index).in(Range.of(type)),
                value -> container
                        .invoke("set", JavaType.VOID, index, stored(value, type))
                        .text(),
                () -> {
                    boolean array = sequence.underlying() instanceof Type.Array;
                    Code slice = array ? container.invoke("slice", JavaType.OBJECT) : container;
                    return Api.go("elementPtr", types.of(new Type.Pointer(type)), slice, index);
                },
                false);
    }

    /** A value as {@code set} and {@code append} take it. They cut an integer to its width themselves. */
    Code stored(Code value, Type type) {
        if (!type.isInteger()) {
            return type.isPrimitive() ? value.primitive() : asObject(value, type);
        }
        Code bits = value.lowBits().primitive();
        return type.basic() == Type.Basic.INT32 ? bits.assignableTo(JavaType.INT) : bits;
    }

    /** A number on its way into an interface must not be taken by an overload for numbers. */
    private Code asObject(Code value, Type type) {
        return type.isInterface() && value.type().isPrimitive() ? value.cast(JavaType.OBJECT) : value;
    }

    Code key(Node key, Type type) {
        return type.isString()
                ? body.expressions.text(key)
                : asObject(body.expressions.value(key, type), type).standalone();
    }

    private Place entry(Code map, Code key, Type.MapOf type) {
        Type element = type.element();
        Range range = Range.of(element);
        return new Place(
                element,
                () -> element.isInteger()
                        ? map.invoke("at", JavaType.LONG, key).in(range)
                        : body.types
                                .fromBox(map.invoke("get", JavaType.OBJECT, key), element)
                                .with(Code.FRESH),
                value -> map.invoke("set", JavaType.VOID, key, asObject(value, element))
                        .text(),
                () -> Place.refuse(element),
                false);
    }
}
