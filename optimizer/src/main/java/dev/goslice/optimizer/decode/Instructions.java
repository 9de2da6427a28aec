package dev.goslice.optimizer.decode;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.D2F;
import static org.objectweb.asm.Opcodes.DALOAD;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DCONST_1;
import static org.objectweb.asm.Opcodes.DLOAD;
import static org.objectweb.asm.Opcodes.DNEG;
import static org.objectweb.asm.Opcodes.DOUBLE;
import static org.objectweb.asm.Opcodes.DREM;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_1;
import static org.objectweb.asm.Opcodes.FCONST_2;
import static org.objectweb.asm.Opcodes.FLOAT;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2B;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INTEGER;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.JSR;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.LONG;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.MULTIANEWARRAY;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.NULL;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RET;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.T_BOOLEAN;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** What each JVM instruction takes from the stack and leaves there. Types are written as in stack map frames. */
public final class Instructions {
    private static final Object[] NUMBERS = {INTEGER, LONG, FLOAT, DOUBLE};
    private static final Object[] CONVERSIONS = {
        LONG, FLOAT, DOUBLE, INTEGER, FLOAT, DOUBLE, INTEGER, LONG, DOUBLE, INTEGER, LONG, FLOAT
    };

    private Instructions() {}

    public static int operandCount(AbstractInsnNode node) {
        int opcode = node.getOpcode();
        if (node instanceof MethodInsnNode call) {
            return Type.getArgumentCount(call.desc) + (opcode == INVOKESTATIC ? 0 : 1);
        } else if (node instanceof InvokeDynamicInsnNode call) {
            return Type.getArgumentCount(call.desc);
        } else if (node instanceof MultiANewArrayInsnNode array) {
            return array.dims;
        } else if (opcode <= ALOAD) {
            return 0;
        } else if (opcode >= IASTORE && opcode <= SASTORE) {
            return 3;
        } else if (opcode <= SALOAD
                || opcode >= IADD && opcode <= DREM
                || opcode >= ISHL && opcode <= LXOR
                || opcode >= LCMP && opcode <= DCMPG
                || opcode >= IF_ICMPEQ && opcode <= IF_ACMPNE
                || opcode == PUTFIELD) {
            return 2;
        }
        return switch (opcode) {
            case IINC, GOTO, RETURN, GETSTATIC, NEW -> 0;
            case JSR, RET -> throw new IllegalArgumentException("it uses subroutines");
            default -> 1;
        };
    }

    /** The type of the result, or null if there is none. Not for {@code aload}, whose type is the local's. */
    public static @Nullable Object resultType(AbstractInsnNode node, Value[] operands) {
        int opcode = node.getOpcode();
        if (opcode >= ILOAD && opcode <= DLOAD) {
            return NUMBERS[opcode - ILOAD];
        } else if (opcode >= IALOAD && opcode <= DALOAD) {
            return NUMBERS[opcode - IALOAD];
        } else if (opcode >= IADD && opcode <= DNEG) {
            return NUMBERS[(opcode - IADD) % 4];
        } else if (opcode >= ISHL && opcode <= LXOR) {
            return NUMBERS[(opcode - ISHL) % 2];
        } else if (opcode >= I2L && opcode <= D2F) {
            return CONVERSIONS[opcode - I2L];
        } else if (opcode >= ICONST_M1 && opcode <= ICONST_5 || opcode >= I2B && opcode <= DCMPG) {
            return INTEGER;
        }
        return switch (opcode) {
            case ACONST_NULL -> NULL;
            case BIPUSH, SIPUSH, BALOAD, CALOAD, SALOAD, ARRAYLENGTH, INSTANCEOF -> INTEGER;
            case LCONST_0, LCONST_1 -> LONG;
            case FCONST_0, FCONST_1, FCONST_2 -> FLOAT;
            case DCONST_0, DCONST_1 -> DOUBLE;
            case LDC -> constantType(((LdcInsnNode) node).cst);
            case AALOAD ->
                operands[0].type instanceof String array ? frameType(Type.getType(array.substring(1))) : NULL;
            case GETSTATIC, GETFIELD -> frameType(Type.getType(((FieldInsnNode) node).desc));
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE ->
                returnType(((MethodInsnNode) node).desc);
            case INVOKEDYNAMIC -> returnType(((InvokeDynamicInsnNode) node).desc);
            case NEW, CHECKCAST -> ((TypeInsnNode) node).desc;
            case NEWARRAY -> new String(new char[] {'[', "ZCFDBSIJ".charAt(((IntInsnNode) node).operand - T_BOOLEAN)});
            case ANEWARRAY ->
                "[".concat(Type.getObjectType(((TypeInsnNode) node).desc).getDescriptor());
            case MULTIANEWARRAY -> ((MultiANewArrayInsnNode) node).desc;
            default -> null;
        };
    }

    public static Object frameType(Type type) {
        return switch (type.getSort()) {
            case Type.LONG -> LONG;
            case Type.FLOAT -> FLOAT;
            case Type.DOUBLE -> DOUBLE;
            case Type.OBJECT, Type.ARRAY -> type.getInternalName();
            default -> INTEGER;
        };
    }

    /** Whether a value of this type fills two slots. ASM too tells its frame types apart by identity. */
    public static boolean isWide(Object type) {
        return type == LONG || type == DOUBLE;
    }

    public static boolean fallsThrough(int opcode) {
        return !(opcode >= GOTO && opcode <= RETURN || opcode == ATHROW);
    }

    public static boolean returns(int opcode) {
        return opcode >= IRETURN && opcode <= RETURN;
    }

    /** Where an instruction may jump. */
    public static List<LabelNode> targets(AbstractInsnNode node) {
        if (node instanceof JumpInsnNode jump) {
            return List.of(jump.label);
        } else if (node instanceof TableSwitchInsnNode table) {
            return with(table.labels, table.dflt);
        } else if (node instanceof LookupSwitchInsnNode lookup) {
            return with(lookup.labels, lookup.dflt);
        }
        return List.of();
    }

    private static List<LabelNode> with(List<LabelNode> cases, LabelNode otherwise) {
        List<LabelNode> all = new ArrayList<>(cases);
        all.add(otherwise);
        return all;
    }

    public static boolean isPositiveConstant(AbstractInsnNode node) {
        return smallConstant(node) > 0
                || node instanceof LdcInsnNode constant
                        && constant.cst instanceof Number number
                        && number.longValue() > 0;
    }

    /** The value of an {@code int} or {@code long} constant from 0 to {@code Integer.MAX_VALUE}, or else -1. */
    public static long natural(AbstractInsnNode node) {
        if (node instanceof LdcInsnNode constant && (constant.cst instanceof Integer || constant.cst instanceof Long)) {
            long value = ((Number) constant.cst).longValue();
            return value >= 0 && value <= Integer.MAX_VALUE ? value : -1;
        }
        int opcode = node.getOpcode();
        return opcode == Opcodes.LCONST_0 || opcode == Opcodes.LCONST_1
                ? opcode - Opcodes.LCONST_0
                : smallConstant(node);
    }

    /** The value of an {@code int} constant that is not negative, or else -1. */
    public static int smallConstant(AbstractInsnNode node) {
        int opcode = node.getOpcode();
        if (opcode >= ICONST_0 && opcode <= ICONST_5) {
            return opcode - ICONST_0;
        }
        return opcode == BIPUSH || opcode == SIPUSH ? Math.max(-1, ((IntInsnNode) node).operand) : -1;
    }

    private static @Nullable Object returnType(String descriptor) {
        return descriptor.endsWith(")V") ? null : frameType(Type.getReturnType(descriptor));
    }

    private static Object constantType(Object constant) {
        if (constant instanceof String) {
            return "java/lang/String";
        } else if (constant instanceof Type type) {
            return type.getSort() == Type.METHOD ? "java/lang/invoke/MethodType" : "java/lang/Class";
        } else if (constant instanceof Handle) {
            return "java/lang/invoke/MethodHandle";
        } else if (constant instanceof ConstantDynamic dynamic) {
            return frameType(Type.getType(dynamic.getDescriptor()));
        } else if (constant instanceof Long) {
            return LONG;
        } else if (constant instanceof Double) {
            return DOUBLE;
        }
        return constant instanceof Float ? FLOAT : INTEGER;
    }
}
