package dev.goslice.checker.ir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A method, constructor, initialiser or lambda. Its parameters are its first registers, the receiver first. */
public final class Body {
    public final String key;

    /** What messages call it. */
    public final String name;

    public final SourceFile file;
    public final List<Block> blocks = new ArrayList<>();

    /** The keys of the methods that this one overrides. */
    public final List<String> overrides = new ArrayList<>(0);

    /**
     * Its calls, and the instructions that make its lambdas.
     */
    public final List<Instruction> links = new ArrayList<>(0);

    /** The variables and temporaries that hold a copy of an element, if its class is a struct. */
    public final List<ElementCopy> copies = new ArrayList<>(0);

    /** The fields that it reads and that hold a nested struct. */
    public final List<String> nestedStructs = new ArrayList<>(0);

    /**
     * By register: where a path keeps its value. Variables of different blocks share a slot, so that the cost of forking a
     * path does not grow with the method.
     */
    public int[] slots = new int[8];

    /** The parameters that are numbers or strings. */
    public final BitSet flatParameters = new BitSet();

    public int slotCount;

    /** The slots that hold parts of expressions. */
    public final BitSet temporaries = new BitSet();

    /** Its place among the bodies of its file. */
    public int position;

    public int siteCount;
    public int parameterCount;
    public int registerCount;
    public int size;

    /** Whether code in other packages can call it. */
    public boolean exported;

    /** Whether no other file can call it. */
    public boolean fileOnly;

    public boolean lambda;
    public boolean returnsValue;

    /** Whether it has code that does not compile, where a use of a variable may hide. */
    public boolean incomplete;

    public Body(String key, String name, SourceFile file) {
        this.key = key;
        this.name = name;
        this.file = file;
    }

    /** Whether a call in another file can lead straight to it. */
    public boolean isOffered() {
        return !fileOnly || !overrides.isEmpty();
    }

    public boolean isTemporary(int register) {
        return temporaries.get(slots[register]);
    }

    /** The note that takes the place of this method's findings when the checker fails on it. */
    public String fault(Throwable cause) {
        return name + " was not checked because of a fault in goslice: " + cause;
    }
}
