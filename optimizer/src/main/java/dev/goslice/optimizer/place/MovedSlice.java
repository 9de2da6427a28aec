package dev.goslice.optimizer.place;

import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import dev.goslice.effects.Effect;
import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.escape.EscapeAnalysis;
import dev.goslice.optimizer.escape.FrameValue;
import dev.goslice.optimizer.escape.Location;
import dev.goslice.optimizer.escape.MethodFlows;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A slice variable that Go 1.26 builds in the frame's buffer, and moves to the heap where it escapes. To qualify, it
 * must be appended to at least twice or in a loop, be used only in a few plain ways, and be returned or stored in
 * exactly one place, which is outside its loops.
 */
final class MovedSlice {
    /** The appends that assign to the variable. */
    final List<Value> appends = new ArrayList<>();

    final Variable variable;

    private final MethodFlows frame;
    private final EscapeAnalysis analysis;
    private final List<Location> lentTo = new ArrayList<>();
    private @Nullable Value exit;
    private boolean capacityUsed;
    private int weight;

    private MovedSlice(Variable variable, MethodFlows frame) {
        this.variable = variable;
        this.frame = frame;
        analysis = frame.analysis;
    }

    /** Null if the variable's own uses rule the move out. Its callees still may, which {@link #exit()} reports. */
    static @Nullable MovedSlice of(Variable variable, MethodFlows frame) {
        MovedSlice moved = new MovedSlice(variable, frame);
        FrameValue argument = frame.initialValueOf(variable);
        if (argument != null && !moved.acceptStart(argument.value())) {
            return null;
        }
        for (Value store : variable.stores) {
            if (!moved.acceptStore(store)) {
                return null;
            }
        }
        if (moved.weight < 2) {
            return null;
        }
        for (Value load : variable.loads) {
            if (!moved.acceptLoad(load)) {
                return null;
            }
        }
        return moved;
    }

    /** The load that hands the slice on, or null if Go does not move it. The analysis must have been solved. */
    @Nullable
    Value exit() {
        for (Location parameter : lentTo) {
            if (!parameter.isOnlyRead()) {
                return null;
            }
        }
        return exit;
    }

    /** Whether the program can see the capacity before the move, which must then keep it. */
    boolean isCapacityUsed() {
        return capacityUsed;
    }

    private boolean acceptStart(Value value) {
        Operation operation = RuntimeCall.operationOf(value);
        capacityUsed |= operation == Operation.LITERAL;
        return operation == Operation.NIL || operation == Operation.LITERAL;
    }

    private boolean acceptStore(Value store) {
        Value stored = store.operands[0].uncast();
        Operation operation = RuntimeCall.operationOf(stored);
        if (acceptStart(stored)) {
            return true;
        } else if (!isSelfAssignment(stored)) {
            return false;
        } else if (operation == Operation.APPEND || operation == Operation.APPEND_ALL) {
            appends.add(stored);
            weight += 1 + store.loopDepth - variable.loopDepth();
        } else {
            capacityUsed = true;
        }
        return true;
    }

    /** Whether this is the right side of {@code s = append(s, …)} or of {@code s = s[i:j]}. */
    private boolean isSelfAssignment(Value value) {
        Value user = value.onlyUser();
        if (value.call == null || user == null || user.variable() != variable) {
            return false;
        }
        boolean plain = switch (value.call.operation()) {
            case APPEND, APPEND_ALL, FROM, TO -> true;
            case SLICE -> value.operands.length == 3;
            default -> false;
        };
        return plain && value.call.isBuiltIn() && value.operands[0].uncast().variable() == variable;
    }

    private boolean acceptLoad(Value load) {
        Value user = load.onlyUser();
        if (user == null) {
            return false;
        } else if (user.call != null) {
            return acceptRuntimeUse(load, user, user.call);
        }
        return switch (user.opcode()) {
            case ARETURN, ASTORE -> acceptExit(load);
            // A constructor's store is part of a composite literal, which Go does not count as an assignment.
            case PUTSTATIC, PUTFIELD ->
                ((FieldInsnNode) user.instruction).desc.endsWith("Slice;")
                        && !(frame.body.isConstructor() && user.opcode() == PUTFIELD)
                        && acceptExit(load);
            case INVOKESTATIC, INVOKEVIRTUAL, INVOKESPECIAL -> acceptCall(load, user);
            case INVOKEINTERFACE -> acceptInlinedCall(load, frame.inlinedAt(user));
            default -> false;
        };
    }

    private boolean acceptRuntimeUse(Value load, Value user, RuntimeCall call) {
        int position = call.positionOf(load);
        if (!call.isBuiltIn() && analysis.inlinesLibraryCall(user)) {
            return position < user.operands.length
                    && RuntimeTypes.isSlice(call.parameterType(position).getInternalName())
                    && acceptExit(load);
        }
        switch (call.operation()) {
            case SET, MAP_SET, STORE -> {
                return position == 0 || acceptExit(load);
            }
            case GET, LEN, ELEMENTS, EACH -> {
                return call.isBuiltIn() && !call.effect().escapes().contains(position);
            }
            case CAP -> capacityUsed = true;
            case READ, FRESH -> {
                Effect effect = call.effect();
                capacityUsed = true;
                return !call.isBuiltIn()
                        && !effect.writes().contains(position)
                        && !effect.keeps().contains(position)
                        && !effect.escapes().contains(position);
            }
            default -> {
                return position == 0 && isSelfAssignment(user);
            }
        }
        return true;
    }

    private boolean acceptCall(Value load, Value call) {
        MethodInsnNode target = (MethodInsnNode) call.instruction;
        if (target.name.equals("<init>")) {
            // A record that is returned at once stands for Go's multiple results.
            Value user = call.operands[0].lastUser();
            return user != null
                    && user.opcode() == ARETURN
                    && analysis.classes.isRecord(target.owner)
                    && acceptExit(load);
        }
        if (frame.inlinedAt(call) != null) {
            return acceptInlinedCall(load, frame.inlinedAt(call));
        }
        int position = 0;
        while (call.operands[position].uncast() != load) {
            position++;
        }
        Body callee = analysis.classes.resolve(target.owner, target.name, target.desc);
        if (callee == null || !isDeclaredAsSlice(callee, position)) {
            return false;
        }
        Location parameter = analysis.flowsOf(callee).parameter(position);
        if (parameter != null) {
            analysis.graph.markRelevant(parameter);
            lentTo.add(parameter);
        }
        capacityUsed = true;
        return true;
    }

    /**
     * Passing the slice to an inlined call is an assignment to the parameter, unless that converts it to an interface.
     */
    private boolean acceptInlinedCall(Value load, @Nullable MethodFlows callee) {
        if (callee == null) {
            return false;
        }
        for (Variable parameter : callee.body.parameters()) {
            FrameValue argument = parameter == null ? null : callee.initialValueOf(parameter.representative());
            if (parameter != null && argument != null && argument.value().uncast() == load) {
                String signature = callee.body.method().signature;
                boolean generic = signature != null && signature.startsWith("<");
                return (generic || RuntimeTypes.isSlice(parameter.declaredType)) && acceptExit(load);
            }
        }
        return false;
    }

    /** Passing a slice as an {@code Object} is a conversion in Go, and so not one of the plain uses. */
    private static boolean isDeclaredAsSlice(Body callee, int position) {
        Type[] types = Type.getArgumentTypes(callee.method().desc);
        int index = position - (callee.parameters().size() - types.length);
        return index >= 0 && RuntimeTypes.isSlice(types[index].getInternalName());
    }

    private boolean acceptExit(Value load) {
        boolean first = exit == null;
        exit = load;
        return first && load.loopDepth <= variable.loopDepth() && RuntimeTypes.isSlice(load.type);
    }
}
