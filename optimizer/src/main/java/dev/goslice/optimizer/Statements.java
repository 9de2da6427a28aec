package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.*;

import dev.goslice.optimizer.Location.Flow;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Adds a method's instructions to the flow graph, each as the Go it stands for. */
final class Statements {
    private final MethodFlows flows;
    private final FlowGraph graph;
    private final Classes classes;
    private final Calls calls;
    private final RuntimeFlows runtime;

    Statements(MethodFlows flows) {
        this.flows = flows;
        graph = flows.graph;
        classes = flows.analysis.classes;
        calls = new Calls(flows);
        runtime = new RuntimeFlows(flows);
    }

    void addAll() {
        for (Value value : flows.body.values()) {
            if (value.call != null) {
                runtime.add(value, value.call);
            } else if (value.instruction instanceof LabelNode) {
                Location either = flows.defineTemporary(value);
                for (Value branch : value.operands) {
                    graph.assign(either, flows.of(branch));
                }
            } else {
                add(value, value.operands);
            }
        }
    }

    private void add(Value value, Value[] operands) {
        switch (value.opcode()) {
            case ALOAD -> flows.define(value, variable(value).value());
            case ASTORE -> graph.assign(variable(value), flows.of(operands[0]));
            case CHECKCAST -> flows.define(value, flows.of(operands[0]));
            case ARETURN -> addReturn(value, operands[0]);
            case ATHROW -> flows.toHeap(flows.of(operands[0]), "thrown", value);
            case PUTSTATIC -> flows.toHeap(flows.of(operands[0]), "stored in a static field", value);
            case GETFIELD -> flows.define(value, field(value, operands[0]));
            case PUTFIELD -> addFieldStore(value, operands[0], operands[1]);
            case AALOAD -> flows.define(value, flows.contentsOf(operands[0]));
            case ANEWARRAY -> flows.defineStorage(value);
            case AASTORE -> addArrayStore(value, operands[0], operands[2]);
            case NEW -> {
                Location object = flows.defineStorage(value);
                if (classes.isRecord(((TypeInsnNode) value.instruction).desc)) {
                    flows.define(value, object.value());
                }
            }
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE -> calls.addCall(value);
            case INVOKEDYNAMIC -> calls.addDynamicCall(value);
            default -> {}
        }
    }

    private Location variable(Value access) {
        return flows.locationOf(requireNonNull(access.variable()));
    }

    private void addReturn(Value value, Value returned) {
        MethodNode method = flows.body.method();
        // Go boxes a slice that it converts to an interface, and a returned box is on the heap.
        boolean boxed = RuntimeTypes.isSlice(returned.type)
                && method.desc.endsWith(")Ljava/lang/Object;")
                && (method.access & ACC_SYNTHETIC) == 0
                && (method.signature == null || !method.signature.contains(")T"))
                && flows.analysis.isAtLeast(Versions.RETURNED_BOX);
        if (boxed) {
            flows.toHeap(flows.of(returned), "returned as an Object", value);
        } else {
            graph.assign(flows.result, flows.of(returned));
        }
    }

    private @Nullable Flow field(Value access, Value object) {
        if (!access.isReference()) {
            return null;
        }
        return classes.isRecord(((FieldInsnNode) access.instruction).owner)
                ? flows.of(object)
                : flows.contentsOf(object);
    }

    private void addFieldStore(Value store, Value object, Value stored) {
        if (calls.isUnderConstruction(object)) {
            graph.assign(flows.result, flows.of(stored));
            return;
        }
        graph.writeThrough(flows.of(object));
        if (!isReslicedFieldOf(object, stored)) {
            flows.toHeap(flows.of(stored), "stored in a field", store);
        }
    }

    /** Go sees that {@code p.a = p.b[i:j]} lets nothing out. */
    private static boolean isReslicedFieldOf(Value object, Value stored) {
        if (!ClassFile.isReslice(RuntimeCall.operationOf(stored))) {
            return false;
        }
        Value source = stored.uncast().operands[0].uncast();
        return source.opcode() == GETFIELD && source.operands[0].loadsSameVariableAs(object);
    }

    private void addArrayStore(Value store, Value array, Value element) {
        if (array.opcode() == ANEWARRAY) {
            graph.assign(requireNonNull(flows.storageOf(array)), flows.of(element));
        } else {
            graph.writeThrough(flows.of(array));
            flows.toHeap(flows.of(element), "stored in an array", store);
        }
    }
}
