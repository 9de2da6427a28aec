package dev.goslice.optimizer.escape;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.escape.Location.Flow;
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
                && flows.root == flows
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
        Variable holder = object.variable();
        if (holder != null && holder.slot == 0 && flows.body.isConstructor()) {
            // A constructor's stores are Go's composite literal.
            graph.assign(flows.result, flows.of(stored));
            return;
        }
        Variable struct = LocalValues.struct(object);
        if (struct != null) {
            // The fields of a struct value are reached through a Java reference, but live exactly as long as the
            // variable.
            Location fields = new Location(Sink.HEAP);
            graph.assign(fields, flows.of(stored));
            graph.assign(flows.locationOf(struct), fields.address());
            return;
        }
        graph.writeThrough(flows.of(object));
        if (!isReslicedFieldOf(object, stored)) {
            flows.toHeap(flows.of(stored), "stored in a field", store);
        }
    }

    /** Go sees that {@code p.a = p.b[i:j]} lets nothing escape. */
    private static boolean isReslicedFieldOf(Value object, Value stored) {
        if (stored.uncast().call == null || !stored.uncast().call.reslices()) {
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
