package dev.goslice.optimizer.decode;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.NULL;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.SWAP;
import static org.objectweb.asm.Opcodes.TOP;
import static org.objectweb.asm.Opcodes.UNINITIALIZED_THIS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Turns a method's code into a {@link Body} in one walk, taking the types at each join from its stack map frame. */
final class Decoder {
    /** The stack and the variables with which one jump reaches its target. */
    private record Arrival(Value[] stack, @Nullable Variable[] variables) {}

    /** No instruction adds more slots than this to the stack. */
    private static final int LARGEST_PUSH = 2;

    private final String ownerName;
    private final MethodNode method;
    private final Set<AbstractInsnNode> declaring;
    private final List<Value> values;
    private final List<Value> calls = new ArrayList<>();
    private final List<Value> accesses = new ArrayList<>();
    private final List<Value> backJumps = new ArrayList<>();
    private final Map<LabelNode, Integer> positions = new HashMap<>();
    private final Map<LabelNode, @Nullable Variable[]> variablesAtJoins = new HashMap<>();
    private final Map<LabelNode, List<Arrival>> arrivals = new HashMap<>();
    private final Map<LabelNode, List<TryCatchBlockNode>> blocksByStart = new HashMap<>();
    private final List<TryCatchBlockNode> openBlocks = new ArrayList<>();
    private final Map<LabelNode, List<LocalVariableNode>> declarations = new HashMap<>();

    /** One entry for each slot, so a long or a double appears twice. */
    private Value[] stack;

    private final Object[] localTypes;
    private final @Nullable Variable[] variables;
    private int height;
    private boolean reachable = true;
    private int line;

    private Decoder(String ownerName, MethodNode method, Set<AbstractInsnNode> declaring) {
        this.declaring = declaring;
        this.ownerName = ownerName;
        this.method = method;
        values = new ArrayList<>(method.instructions.size());
        stack = new Value[method.maxStack + LARGEST_PUSH];
        localTypes = new Object[method.maxLocals];
        variables = new Variable[method.maxLocals];
        Arrays.fill(localTypes, TOP);
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            Multimaps.add(blocksByStart, block.start, block);
        }
        for (LocalVariableNode local : method.localVariables) {
            Multimaps.add(declarations, local.start, local);
        }
    }

    /** Decodes a method that has code and was read with expanded frames, given stores known to be declarations. */
    static Body decode(ClassNode owner, MethodNode method, Set<AbstractInsnNode> declaring) {
        Decoder decoder = new Decoder(owner.name, method, declaring);
        List<@Nullable Variable> parameters = decoder.declareParameters();
        decoder.walk();
        ControlFlow flow = new ControlFlow(method.tryCatchBlocks, decoder.values, decoder.positions);
        List<Loop> loops = Loops.find(decoder.values, decoder.backJumps, flow);
        return new Body(
                owner, method, decoder.values, decoder.calls, parameters, decoder.collectVariables(), loops, flow);
    }

    private List<@Nullable Variable> declareParameters() {
        List<Object> types = new ArrayList<>();
        if ((method.access & ACC_STATIC) == 0) {
            types.add(method.name.equals("<init>") ? UNINITIALIZED_THIS : ownerName);
        }
        for (Type type : Type.getArgumentTypes(method.desc)) {
            types.add(Instructions.frameType(type));
        }
        List<@Nullable Variable> parameters = new ArrayList<>();
        int slot = 0;
        for (Object type : types) {
            localTypes[slot] = type;
            if (type instanceof String || type.equals(UNINITIALIZED_THIS)) {
                variables[slot] = new Variable(slot, type);
                name(slot, method.instructions.getFirst());
            }
            parameters.add(variables[slot]);
            slot += Instructions.isWide(type) ? 2 : 1;
        }
        return parameters;
    }

    private void walk() {
        LabelNode label = null;
        for (AbstractInsnNode node = method.instructions.getFirst(); node != null; node = node.getNext()) {
            if (node instanceof LabelNode next) {
                label = next;
                positions.put(label, values.size());
            } else if (node instanceof LineNumberNode number) {
                line = number.line;
            } else if (node instanceof FrameNode frame) {
                join(label == null ? new LabelNode() : label, frame);
            } else {
                if (!reachable) {
                    throw new IllegalArgumentException("it has no stack map frames");
                }
                if (label != null) {
                    for (TryCatchBlockNode block : blocksByStart.getOrDefault(label, List.of())) {
                        openBlocks.add(block);
                        mayThrowTo(block);
                    }
                    label = null;
                }
                execute(node);
            }
        }
    }

    private void mayThrowTo(TryCatchBlockNode block) {
        Multimaps.add(arrivals, block.handler, new Arrival(Value.NONE, variables.clone()));
    }

    private void join(LabelNode label, FrameNode frame) {
        if (reachable) {
            jumpTo(label);
        }
        List<Arrival> incoming = Objects.requireNonNullElse(arrivals.remove(label), List.of());
        Arrays.fill(localTypes, TOP);
        Arrays.fill(variables, null);
        int slot = 0;
        for (Object type : frame.local) {
            localTypes[slot] = type;
            if (!type.equals(TOP)) {
                variables[slot] = mergedVariable(incoming, slot);
            }
            slot += Instructions.isWide(type) ? 2 : 1;
        }
        height = 0;
        for (Object type : frame.stack) {
            push(mergedValue(incoming, label), type);
        }
        variablesAtJoins.put(label, variables.clone());
        reachable = true;
    }

    private static @Nullable Variable mergedVariable(List<Arrival> incoming, int slot) {
        Variable merged = null;
        for (int i = 0; i < incoming.size(); i++) {
            Variable variable = incoming.get(i).variables()[slot];
            if (merged == null) {
                merged = variable;
            } else if (variable != null) {
                merged.merge(variable);
            }
        }
        return merged;
    }

    /**
     * The value in the next stack slot where branches meet: their common one, or else a new one with theirs as
     * operands.
     */
    private Value mergedValue(List<Arrival> incoming, LabelNode label) {
        List<Value> brought = new ArrayList<>();
        for (Arrival arrival : incoming) {
            if (height < arrival.stack().length && (brought.isEmpty() || brought.get(0) != arrival.stack()[height])) {
                brought.add(arrival.stack()[height]);
            }
        }
        return brought.size() == 1 ? brought.get(0) : add(label, brought.toArray(Value.NONE));
    }

    private void jumpTo(LabelNode target) {
        Multimaps.add(arrivals, target, new Arrival(Arrays.copyOf(stack, height), variables.clone()));
    }

    private void execute(AbstractInsnNode node) {
        int opcode = node.getOpcode();
        if (height + LARGEST_PUSH > stack.length) {
            // The maxStack of an edited method is out of date until the class is written.
            stack = Arrays.copyOf(stack, 2 * stack.length);
        }
        if (opcode >= POP && opcode <= SWAP) {
            shuffle(opcode);
            return;
        }
        int count = Instructions.operandCount(node);
        Value[] operands = count == 0 ? Value.NONE : new Value[count];
        for (int i = count - 1; i >= 0; i--) {
            operands[i] = stack[height - 1];
            height -= Instructions.isWide(operands[i].type) ? 2 : 1;
        }
        Value value = add(node, operands);
        if (node instanceof MethodInsnNode call) {
            value.call = RuntimeCall.of(value, values);
            if (value.call != null) {
                calls.add(value);
            }
            if (call.name.equals("<init>")) {
                initialize(operands[0], call.owner);
            }
        }
        if (opcode == ALOAD) {
            load(value, value.slot());
        } else if (opcode >= ISTORE && opcode <= ASTORE) {
            store(value, value.slot());
        } else {
            Object type = Instructions.resultType(node, operands);
            if (type != null) {
                push(value, type);
            }
        }
        List<LabelNode> targets = Instructions.targets(node);
        for (int i = 0; i < targets.size(); i++) {
            @Nullable Variable[] atHead = variablesAtJoins.get(targets.get(i));
            if (atHead == null) {
                jumpTo(targets.get(i));
            } else {
                jumpBack(value, atHead);
            }
        }
        reachable = Instructions.fallsThrough(opcode);
    }

    private void jumpBack(Value jump, @Nullable Variable[] atHead) {
        backJumps.add(jump);
        for (int slot = 0; slot < atHead.length; slot++) {
            if (atHead[slot] != null && variables[slot] != null) {
                atHead[slot].merge(variables[slot]);
            }
        }
    }

    private void initialize(Value object, String constructorOwner) {
        if (object.type.equals(UNINITIALIZED_THIS)) {
            localTypes[0] = ownerName;
        } else {
            object.type = constructorOwner;
        }
    }

    private void load(Value load, int slot) {
        Variable variable = variables[slot];
        if (variable == null) {
            variable = new Variable(slot, TOP);
            variables[slot] = variable;
        }
        load.access(variable);
        accesses.add(load);
        push(load, localTypes[slot]);
    }

    private void store(Value store, int slot) {
        Object type = store.operands[0].type;
        store.overwrittenType = localTypes[slot];
        if (store.opcode() == ASTORE) {
            Variable variable = variables[slot];
            AbstractInsnNode next = store.instruction.getNext();
            if (variable == null || startsVariable(store, variable)) {
                variable = new Variable(slot, TOP);
                variables[slot] = variable;
                name(slot, next);
                store.overwrittenType = TOP;
                for (int i = openBlocks.size() - 1; i >= 0; i--) {
                    if (positions.containsKey(openBlocks.get(i).end)) {
                        openBlocks.remove(i);
                    } else {
                        mayThrowTo(openBlocks.get(i));
                    }
                }
            }
            store.access(variable);
            accesses.add(store);
        } else {
            variables[slot] = null;
        }
        if (slot > 0 && Instructions.isWide(localTypes[slot - 1])) {
            localTypes[slot - 1] = TOP;
        }
        localTypes[slot] = type;
        if (Instructions.isWide(type)) {
            localTypes[slot + 1] = TOP;
            variables[slot + 1] = null;
        }
    }

    /**
     * Whether a store begins a new variable. The source is consulted only for slices. Any other store begins one, which
     * is merged with the earlier variable where their paths meet, so the result is the same with and without
     * {@code -g}.
     */
    private boolean startsVariable(Value store, Variable previous) {
        Object before = localTypes[store.slot()];
        Object type = store.operands[0].type;
        if (previous.representative().isParameter) {
            return false;
        } else if (!RuntimeTypes.isSlice(type)) {
            return !(type.equals(NULL) && RuntimeTypes.isSlice(before));
        }
        return RuntimeTypes.differ(before, type)
                || declaring.contains(store.instruction)
                || declaration(store.slot(), store.instruction.getNext()) != null;
    }

    private void name(int slot, @Nullable AbstractInsnNode start) {
        LocalVariableNode declaration = declaration(slot, start);
        if (declaration != null) {
            Objects.requireNonNull(variables[slot]).name = declaration.name;
        }
    }

    private @Nullable LocalVariableNode declaration(int slot, @Nullable AbstractInsnNode start) {
        if (start instanceof LabelNode label) {
            for (LocalVariableNode local : declarations.getOrDefault(label, List.of())) {
                if (local.index == slot) {
                    return local;
                }
            }
        }
        return null;
    }

    private void shuffle(int opcode) {
        if (opcode == POP || opcode == POP2) {
            height -= opcode - POP + 1;
        } else if (opcode == SWAP) {
            Value top = stack[height - 1];
            stack[height - 1] = stack[height - 2];
            stack[height - 2] = top;
        } else {
            int copied = (opcode - DUP) / 3 + 1;
            int moved = copied + (opcode - DUP) % 3;
            System.arraycopy(stack, height - moved, stack, height - moved + copied, moved);
            System.arraycopy(stack, height, stack, height - moved, copied);
            height += copied;
        }
    }

    private Value add(AbstractInsnNode node, Value[] operands) {
        Value value = new Value(node, operands);
        value.position = values.size();
        value.line = line;
        values.add(value);
        return value;
    }

    private void push(Value value, Object type) {
        value.type = type;
        stack[height++] = value;
        if (Instructions.isWide(type)) {
            stack[height++] = value;
        }
    }

    private List<Variable> collectVariables() {
        List<Variable> all = new ArrayList<>();
        for (Value access : accesses) {
            Variable variable = Objects.requireNonNull(access.variable());
            if (variable.loads.isEmpty() && variable.stores.isEmpty()) {
                all.add(variable);
            }
            (access.opcode() == ALOAD ? variable.loads : variable.stores).add(access);
        }
        return all;
    }
}
