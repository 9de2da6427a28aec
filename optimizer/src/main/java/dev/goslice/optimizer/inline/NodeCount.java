package dev.goslice.optimizer.inline;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.D2F;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.DCMPL;
import static org.objectweb.asm.Opcodes.F2D;
import static org.objectweb.asm.Opcodes.FCMPG;
import static org.objectweb.asm.Opcodes.FCMPL;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LOOKUPSWITCH;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SASTORE;
import static org.objectweb.asm.Opcodes.TABLESWITCH;
import static org.objectweb.asm.Opcodes.TOP;

import dev.goslice.effects.Operation;
import dev.goslice.effects.Trait;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Constants;
import dev.goslice.optimizer.decode.Instructions;
import dev.goslice.optimizer.decode.Lambdas;
import dev.goslice.optimizer.decode.Literals;
import dev.goslice.optimizer.decode.Loop;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.decode.Versions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Estimates how many nodes Go's syntax tree has for the function that a method stands for. That is the function's cost
 * to the inliner, before what its calls add.
 */
final class NodeCount {
    /** {@code x := e} is a declaration and an assignment, each of which names {@code x}. */
    private static final int DECLARATION = 4;

    private static final int ASSIGNMENT = 2;
    private static final int CLOSURE = 16;

    /** {@code return f()} with two results costs this much more, as it goes through two temporaries. */
    private static final int PASSED_RESULTS = 9;

    /** The cost of {@code for i, v := range s}, with its two declarations. */
    private static final int RANGE = 7;

    /** The cost of {@code return &T{}}. */
    private static final int RETURNED_LITERAL = 3;

    private static final Set<String> OPERATORS =
            Set.of(RuntimeTypes.PACKAGE + "Builtin", RuntimeTypes.PACKAGE + "Chan", RuntimeTypes.PACKAGE + "Ints");

    /** The calls that are calls in Go too, rather than operators or built-ins. */
    final List<Value> calls = new ArrayList<>();

    int nodes;

    /** For a constructor, how many fields it sets. One that does nothing else stands for a composite literal. */
    private int keys;

    private final Body body;
    private final Classes classes;
    private final BitSet booleans;

    /** The oldest version whose inliner accepts everything in the function. */
    private int since = Versions.OLDEST;

    /** The values that cost nothing: javac's own additions, and parts of a larger construct that has been counted. */
    private final BitSet free = new BitSet();

    NodeCount(Body body, Classes classes) {
        this.body = body;
        this.classes = classes;
        if (!body.method().tryCatchBlocks.isEmpty()) {
            // A try block stands for defer or recover, which no version inlines.
            since = Integer.MAX_VALUE;
        }
        if (!body.loops().isEmpty()) {
            needs(Versions.INLINED_LOOP);
        }
        booleans = Idioms.booleanSlots(body);
        for (Loop loop : body.loops()) {
            countAsRange(loop);
        }
        // Backwards, so that an expression is seen before its operands.
        for (int position = body.values().size() - 1; position >= 0; position--) {
            if (!free.get(position)) {
                int cost = count(body.values().get(position));
                nodes += cost;
            }
        }
        if (body.isConstructor() && nodes > keys) {
            nodes += RETURNED_LITERAL;
        }
    }

    int nodesIn(int minor) {
        return minor < since ? Inliner.NEVER : nodes;
    }

    private void needs(int minor) {
        since = Math.max(since, minor);
    }

    private void waive(Value value) {
        free.set(value.position);
        for (Value operand : value.operands) {
            waive(operand);
        }
    }

    private int count(Value value) {
        int opcode = value.opcode();
        if (value.call != null && value.call.isBuiltIn()) {
            return countBuiltIn(value, value.call);
        } else if (value.instruction instanceof MethodInsnNode call) {
            return countCall(value, call);
        } else if (opcode >= ISTORE && opcode <= ASTORE) {
            return countStore(value);
        } else if (value.instruction instanceof JumpInsnNode) {
            return countJump(value);
        } else if (opcode >= IASTORE && opcode <= SASTORE) {
            boolean listed = value.operands[0].opcode() == ANEWARRAY || value.operands[0].opcode() == NEWARRAY;
            if (listed) {
                waive(value.operands[0]);
                waive(value.operands[1]);
            }
            return listed ? 0 : ASSIGNMENT;
        }
        return switch (opcode) {
            case -1 -> countConditional(value);
            case CHECKCAST, I2L, L2I, F2D, D2F, NEW, LCMP, FCMPL, FCMPG, DCMPL, DCMPG, ATHROW -> 0;
            case IINC -> 3;
            case ARETURN -> passesResultsOn(value.operands[0].uncast()) ? 1 + PASSED_RESULTS : 1;
            case RETURN -> value.position == body.values().size() - 1 ? 0 : 1;
            case GETSTATIC -> ((FieldInsnNode) value.instruction).desc.endsWith("Type;") ? 0 : 1;
            case PUTSTATIC -> ASSIGNMENT - waiveTarget(value);
            case PUTFIELD -> countFieldStore(value);
            case IAND, LAND -> countAnd(value);
            case TABLESWITCH, LOOKUPSWITCH -> 2 * new HashSet<>(Instructions.targets(value.instruction)).size();
            case INVOKEDYNAMIC -> countDynamic(value);
            default -> 1;
        };
    }

    private boolean passesResultsOn(Value returned) {
        return returned.instruction instanceof MethodInsnNode
                && returned.type instanceof String type
                && RuntimeTypes.isRuntime(type)
                && classes.isRecord(type);
    }

    /** A comparison that is used as a value costs nothing more; any other {@code ?:} stands for an if statement. */
    private int countConditional(Value merged) {
        if (!Idioms.isComparison(merged)) {
            return 1;
        }
        for (Value branch : merged.operands) {
            waive(branch);
        }
        return -1;
    }

    /** Counts a loop over indices as the {@code range} that it stands for, if it does. */
    private void countAsRange(Loop loop) {
        Value element = Idioms.rangeVariable(body, loop);
        if (element != null) {
            needs(Versions.INLINED_RANGE);
            waive(element);
            waive(body.values().get(loop.first() - 1));
            free.set(loop.first(), element.position);
            free.set(loop.last() - 1);
            nodes += RANGE;
            Variable ranged = requireNonNull(body.values().get(loop.first() + 1).variable());
            if (ranged.onlyValue() != null && ranged.loads.size() == 2) {
                // The variable is there only because Go evaluates the operand once.
                nodes -= DECLARATION + 1;
            }
        }
    }

    private int countStore(Value store) {
        Value stored = store.operands[0].uncast();
        if (stored.instruction instanceof MethodInsnNode call && call.name.equals("iterator")) {
            return 0;
        } else if (stored.instruction instanceof MethodInsnNode call && call.name.equals("next")) {
            // The statement's two variables, one of them often blank, and their declarations.
            return DECLARATION;
        } else if (Idioms.holdsResults(store.variable(), classes)) {
            return 1;
        } else if (stored.operands.length == 1 && Idioms.holdsResults(stored.operands[0].variable(), classes)) {
            waive(stored);
            return store.overwrittenType.equals(TOP) ? DECLARATION - 1 : 1;
        } else if (store.overwrittenType.equals(TOP) || store.variable() != null && isFirstStore(store)) {
            if (RuntimeCall.operationOf(stored) == Operation.NIL) {
                waive(stored);
            }
            return DECLARATION;
        }
        return ASSIGNMENT - waiveTarget(store);
    }

    private static boolean isFirstStore(Value store) {
        Variable variable = requireNonNull(store.variable());
        return !variable.isParameter && variable.stores.get(0) == store;
    }

    /** Counts {@code x = x + y} as {@code x += y}: waives the second {@code x}, and returns the nodes saved besides. */
    private int waiveTarget(Value store) {
        Value read = Idioms.readOfTarget(store);
        if (read == null) {
            return 0;
        }
        free.set(read.position);
        for (Value operand : read.operands) {
            if (operand.users().size() == 1) {
                waive(operand);
            }
        }
        return 1;
    }

    /** A constructor's stores are the fields of a composite literal, which leaves out zero values. */
    private int countFieldStore(Value store) {
        Value holder = store.operands[0];
        if (!body.isConstructor() || holder.opcode() != ALOAD || holder.slot() != 0) {
            return ASSIGNMENT - waiveTarget(store);
        }
        waive(holder);
        Value stored = store.operands[1].uncast();
        boolean zero = Idioms.isZero(stored);
        if (zero && stored.opcode() == NEW) {
            waive(stored.users().get(0));
        }
        boolean isArgument = stored.instruction instanceof VarInsnNode
                && (stored.variable() == null || requireNonNull(stored.variable()).isParameter);
        if (zero || isArgument) {
            // The caller has counted the argument.
            waive(stored);
        }
        keys += zero ? 0 : 1;
        return zero ? 0 : 1;
    }

    private int countAnd(Value and) {
        if (!Idioms.isWrapping(and)) {
            return 1;
        }
        waive(and.operands[1]);
        return 0;
    }

    /** A conditional jump is an {@code if}, {@code for}, {@code &&} or {@code ||}, and the comparison in it. */
    private int countJump(Value jump) {
        if (jump.opcode() == GOTO) {
            Loop loop = body.loopAround(jump);
            int target = body.flow().positionOf(((JumpInsnNode) jump.instruction).label);
            return loop != null && !loop.contains(target) ? 1 : 0;
        } else if (jump.operands.length == 2
                || jump.operands[0].opcode() >= LCMP && jump.operands[0].opcode() <= DCMPG) {
            return 2;
        }
        boolean truth = (jump.opcode() == IFEQ || jump.opcode() == IFNE) && !isNumber(jump.operands[0]);
        return truth ? 1 : 3;
    }

    private boolean isNumber(Value value) {
        return !Idioms.isBoolean(value) && !(value.opcode() == ILOAD && booleans.get(value.slot()));
    }

    private int countDynamic(Value value) {
        if (Lambdas.implementation(value) == null) {
            // A concatenation is one node, and its constants are in the recipe.
            InvokeDynamicInsnNode call = (InvokeDynamicInsnNode) value.instruction;
            return 1
                    + (call.bsmArgs.length > 0 && call.bsmArgs[0] instanceof String recipe
                            ? new StringTokenizer(recipe, "\u0001").countTokens()
                            : 0);
        }
        Body lambda = Lambdas.body(value, classes);
        if (lambda == null || !lambda.isLambda()) {
            return 1;
        }
        needs(Versions.INLINED_CLOSURE_MAKER);
        for (Value captured : value.operands) {
            waive(captured);
        }
        return CLOSURE;
    }

    private int countBuiltIn(Value value, RuntimeCall call) {
        return switch (call.operation()) {
            case SET -> ASSIGNMENT - waiveTarget(value);
            case MAP_DELETE -> 1;
            case IS_NIL, LITERAL -> 2;
            case STRUCT_TYPE, POINTER_TYPE -> {
                waive(value);
                yield 0;
            }
            case ELEMENTS, REFS -> countRange();
            default -> countOtherBuiltIn(value, call.instruction());
        };
    }

    private int countOtherBuiltIn(Value value, MethodInsnNode call) {
        switch (call.name) {
            case "println" -> {
                return countGoCall(value);
            }
            case "panic" -> needs(Versions.INLINED_PANIC);
            case "swap" -> {
                return 10;
            }
            case "zero" -> {
                waive(value);
                return 0;
            }
            case "copyOf" -> {
                return 0;
            }
            default -> {}
        }
        return call.name.equals("string") && Constants.isConstant(value, classes) ? 0 : 1;
    }

    private int countRange() {
        needs(Versions.INLINED_RANGE);
        return 0;
    }

    private int countCall(Value value, MethodInsnNode call) {
        if (RuntimeTypes.jdkRow(call).has(Trait.ITERATES) || call.owner.equals("java/lang/Iterable")) {
            if (!call.name.equals("iterator")) {
                waive(value);
            }
            return countRange();
        } else if (call.name.equals("<init>")) {
            return countConstruction(value, call);
        } else if (call.desc.endsWith("Type;") && RuntimeTypes.isRuntime(call.owner)) {
            waive(value);
            return 0;
        } else if (Literals.extendedBy(value, classes) != null) {
            return 1;
        } else if (call.owner.equals(RuntimeTypes.GO) && call.name.equals("go")) {
            since = Integer.MAX_VALUE;
            return 1;
        } else if (RuntimeTypes.isBox(call.owner)) {
            return call.name.equals("valueOf") || call.name.endsWith("Value") ? 0 : 1;
        } else if (RuntimeTypes.isByteOrder(call.owner)) {
            // Go counts these as the single instructions that they become.
            return 1;
        } else if (call.name.equals("zero") && RuntimeTypes.isRuntime(call.owner)) {
            waive(value);
            return 0;
        }
        return isOperator(call) || isComponent(call) ? (call.name.equals("set") ? ASSIGNMENT : 1) : countGoCall(value);
    }

    /** Methods that stand for Go's operators and conversions, or that its compiler turns into instructions. */
    private static boolean isOperator(MethodInsnNode call) {
        return switch (call.owner) {
            case RuntimeTypes.GO, RuntimeTypes.GO_STRING -> true;
            default ->
                RuntimeTypes.isGoValue(call.owner)
                        || OPERATORS.contains(call.owner)
                        || RuntimeTypes.jdkRow(call).has(Trait.OPERATOR);
        };
    }

    private boolean isComponent(MethodInsnNode call) {
        return call.desc.startsWith("()") && classes.isComponent(call.owner, call.name);
    }

    private int countConstruction(Value value, MethodInsnNode call) {
        Value object = value.operands[0];
        if (call.owner.startsWith("java/") || RuntimeTypes.isRuntime(call.owner) && !classes.isRecord(call.owner)) {
            waive(object);
            return object.opcode() == NEW ? 1 : 0;
        }
        calls.add(value);
        int zeros = 0;
        for (Value argument : value.operands) {
            // A literal leaves out the fields that are zero.
            boolean zero =
                    argument.opcode() == ICONST_0 || argument.opcode() == LCONST_0 || argument.opcode() == ACONST_NULL;
            zeros += zero ? 2 : 0;
        }
        Value user = object.lastUser();
        if (!classes.isRecord(call.owner)) {
            return object.opcode() == NEW ? 2 - zeros : 0;
        }
        // A record that is returned at once stands for several results, which have no literal and no keys.
        return user != null && user.opcode() == ARETURN ? 1 - value.operands.length : 1 - zeros;
    }

    /** Go counts one node for the call, and one for the function's name unless it is a concrete method. */
    private int countGoCall(Value call) {
        calls.add(call);
        return call.opcode() == INVOKEVIRTUAL || call.opcode() == INVOKESPECIAL ? 1 : 2;
    }
}
