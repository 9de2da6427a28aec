package dev.goslice.port.decide;

import dev.goslice.port.go.Node;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** A set of places, told apart by field name, by element type or by variable. Places that may be the same are. */
public final class Memory {
    private record Element(Type type) {}

    private final Set<Object> places = new HashSet<>();

    /** The types of what is read or written through a pointer, which could lead to any place of that type. */
    private final Set<Type> pointees = new HashSet<>();

    private final Set<Type> types = new HashSet<>();
    private boolean everything;

    /** What makes up a value of the type. */
    public static Memory inside(Type type) {
        Memory memory = new Memory();
        memory.addParts(type);
        return memory;
    }

    public boolean overlaps(Memory other) {
        return everything && !other.isEmpty()
                || other.everything && !isEmpty()
                || !Collections.disjoint(places, other.places)
                || !Collections.disjoint(pointees, other.types)
                || !Collections.disjoint(types, other.pointees);
    }

    boolean isEmpty() {
        return !everything && types.isEmpty();
    }

    boolean isEverything() {
        return everything;
    }

    void addEverything() {
        everything = true;
    }

    void add(Memory other) {
        everything |= other.everything;
        places.addAll(other.places);
        pointees.addAll(other.pointees);
        types.addAll(other.types);
    }

    /** Adds the place that an expression stands for, with all its parts. */
    void add(Node place) {
        Node node = place.name();
        switch (node.kind()) {
            case IDENT -> add(node.symbol(), node.type());
            case SELECTOR_EXPR ->
                add(
                        node.get("Sel").symbol().memberName(),
                        node.get("Sel").symbol().type());
            case INDEX_EXPR ->
                addElements(
                        node.type() instanceof Type.Tuple pair ? pair.parts().get(0) : node.type());
            default -> addPointee(node.type());
        }
    }

    void addElements(Type element) {
        add(new Element(element), element);
    }

    void addPointee(Type type) {
        pointees.add(type.underlying());
        add(type, type);
    }

    private void add(Object place, Type type) {
        places.add(place);
        types.add(type.underlying());
        // Code that is still generic may write whatever it is instantiated with.
        everything |= type instanceof Type.Parameter && !(place instanceof Symbol);
        addParts(type);
    }

    private void addParts(Type type) {
        if (type.underlying() instanceof Type.Struct struct) {
            struct.fields().forEach(field -> add(field.name(), field.type()));
        } else if (type.underlying() instanceof Type.Array array) {
            addElements(array.element());
        }
    }
}
