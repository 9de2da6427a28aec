package dev.goslice.internal;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The instructions of a class's methods. They are parsed here because the library has no dependencies, and JDK 17 has
 * no API for class files.
 */
final class ClassCode {
    static final int LOAD = 21;
    static final int STORE = 54;
    static final int ARRAY_STORE = 79;
    static final int GETSTATIC = 178;
    static final int PUTSTATIC = 179;
    static final int PUTFIELD = 181;
    static final int INVOKEVIRTUAL = 182;
    static final int INVOKEINTERFACE = 185;

    private static final int IINC = 132;
    private static final int TABLESWITCH = 170;
    private static final int LOOKUPSWITCH = 171;
    private static final int WIDE = 196;

    /** The length of each instruction by opcode, twenty to a group; 0 where it varies. */
    private static final String LENGTHS = "11111111111111112323" + "32222211111111111111" + "11111111111111222221"
            + "11111111111111111111" + "11111111111111111111" + "11111111111111111111" + "11111111111131111111"
            + "11111111111113333333" + "33333333320011111133" + "33333553231133110433" + "55";

    /** The length of each kind of constant after its tag; a UTF-8 constant states its own length. */
    private static final String CONSTANT_LENGTHS = "0204488224444003244" + "22";

    private static final int TEXT = 1;

    /**
     * One instruction. All loads of a local are {@link #LOAD}, all writes to one {@link #STORE}, and all writes to an
     * element {@link #ARRAY_STORE}.
     *
     * @param local the slot of a load or store
     * @param member the field or method that it names, if any
     */
    record Instruction(int opcode, int local, @Nullable Member member) {}

    /** A field or method, with its owner's binary name. */
    record Member(String owner, String name, String descriptor) {}

    private final ByteBuffer bytes;

    /** Where each constant's contents begin. */
    private final int[] constants;

    /** Where each method's code begins, by name and descriptor. */
    private final Map<String, Integer> methods = new HashMap<>();

    private ClassCode(byte[] classFile) {
        bytes = ByteBuffer.wrap(classFile).position(8);
        constants = new int[bytes.getChar()];
        for (int i = 1; i < constants.length; i++) {
            int tag = bytes.get();
            int length = CONSTANT_LENGTHS.charAt(tag) - '0';
            constants[i] = bytes.position();
            skip(tag == TEXT ? bytes.getChar() : length);
            i += length == Long.BYTES ? 1 : 0;
        }
        skip(6);
        skip(2 * bytes.getChar());
        readMembers();
        readMembers();
    }

    /** Null for a class that was made in memory. */
    static @Nullable ClassCode of(Class<?> javaClass) {
        try (InputStream in =
                javaClass.getResourceAsStream("/" + javaClass.getName().replace('.', '/') + ".class")) {
            return in == null ? null : new ClassCode(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void readMembers() {
        for (int members = bytes.getChar(); members > 0; members--) {
            skip(2);
            String signature = text(bytes.getChar()) + text(bytes.getChar());
            for (int attributes = bytes.getChar(); attributes > 0; attributes--) {
                if (text(bytes.getChar()).equals("Code")) {
                    methods.put(signature, bytes.position() + 12);
                }
                skip(bytes.getInt());
            }
        }
    }

    /** Null unless the class declares such a method, with a body. */
    @Nullable
    List<Instruction> method(String name, String descriptor) {
        Integer start = methods.get(name + descriptor);
        if (start == null) {
            return null;
        }
        List<Instruction> instructions = new ArrayList<>();
        for (int at = start, end = start + bytes.getInt(start - 4); at < end; at = next(at, start)) {
            instructions.add(instruction(at));
        }
        return instructions;
    }

    private Instruction instruction(int at) {
        boolean wide = unsigned(at) == WIDE;
        int opcode = unsigned(wide ? at + 1 : at);
        if (opcode >= GETSTATIC && opcode <= INVOKEINTERFACE) {
            return new Instruction(opcode, 0, member(bytes.getChar(at + 1)));
        }
        // Five opcodes take the slot as an operand, and twenty more have it built in.
        int family = opcode >= STORE ? STORE : LOAD;
        if (opcode == IINC || opcode >= family && opcode < family + 5) {
            return new Instruction(family, wide ? bytes.getChar(at + 2) : unsigned(at + 1), null);
        }
        if (opcode >= family && opcode < family + 25) {
            return new Instruction(family, (opcode - family - 5) % 4, null);
        }
        return new Instruction(opcode >= ARRAY_STORE && opcode < ARRAY_STORE + 8 ? ARRAY_STORE : opcode, 0, null);
    }

    private int next(int at, int start) {
        int table = start + (at - start + 4 & -4);
        return switch (unsigned(at)) {
            case TABLESWITCH -> table + 12 + 4 * (bytes.getInt(table + 8) - bytes.getInt(table + 4) + 1);
            case LOOKUPSWITCH -> table + 8 + 8 * bytes.getInt(table + 4);
            case WIDE -> at + (unsigned(at + 1) == IINC ? 6 : 4);
            default -> at + LENGTHS.charAt(unsigned(at)) - '0';
        };
    }

    private Member member(int index) {
        int nameAndType = reference(index, 1);
        return new Member(
                text(reference(reference(index, 0), 0)).replace('/', '.'),
                text(reference(nameAndType, 0)),
                text(reference(nameAndType, 1)));
    }

    private int reference(int constant, int position) {
        return bytes.getChar(constants[constant] + 2 * position);
    }

    private String text(int constant) {
        try {
            return new DataInputStream(new ByteArrayInputStream(bytes.array(), constants[constant], bytes.limit()))
                    .readUTF();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int unsigned(int at) {
        return bytes.get(at) & 0xFF;
    }

    private void skip(int count) {
        bytes.position(bytes.position() + count);
    }
}
