package dev.goslice.optimizer.reuse;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.F_NEW;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.UNINITIALIZED_THIS;

import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.ControlFlow;
import dev.goslice.optimizer.decode.Instructions;
import dev.goslice.optimizer.decode.Loop;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.Frames;
import dev.goslice.optimizer.emit.MethodEditor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Keeps a slice field that a loop updates in a local while the loop runs, so that it can have a {@link PrivateHeader}.
 * The field is brought up to date on every way out, and around every instruction that could look at it.
 *
 * <p>The ways out are laid out as javac lays out a {@code finally} block, which coverage tools know.
 */
public final class FieldInLoop {
    /** With more, storing the field and reading it again would cost more code than it is worth. */
    private static final int MOST_OBSERVERS = 6;

    /** A field of the object in one local, or with a holder of -1 a static field. */
    private record Field(String owner, String name, String descriptor, int holder) {
        // Written out, since linking a record's own costs javac's cold JVM more than this whole phase.

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Field field
                    && field.holder == holder
                    && field.name.equals(name)
                    && field.owner.equals(owner);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }

        boolean isStatic() {
            return holder < 0;
        }

        String type() {
            return Type.getType(descriptor).getInternalName();
        }

        FieldInsnNode access(int instanceOpcode) {
            int staticOpcode = instanceOpcode == GETFIELD ? GETSTATIC : PUTSTATIC;
            return new FieldInsnNode(isStatic() ? staticOpcode : instanceOpcode, owner, name, descriptor);
        }
    }

    /** The slots and helpers of one field. {@code stored} is what the field itself holds. */
    private record Cache(Field field, int holder, int value, int stored, MethodInsnNode read, MethodInsnNode write) {}

    private final Body body;
    private final Loop loop;
    private final Map<Field, List<Value>> accesses = new LinkedHashMap<>();
    private final List<Value> observers = new ArrayList<>();

    private FieldInLoop(Body body, Loop loop) {
        this.body = body;
        this.loop = loop;
    }

    /** The outermost loops of a method that are worth it. */
    public static List<FieldInLoop> plan(Body body, Helpers helpers) {
        List<FieldInLoop> plans = new ArrayList<>();
        Inertness inertness = new Inertness(helpers, body.owner());
        Set<Integer> borders = new HashSet<>();
        int end = -1;
        for (Loop loop : body.loops()) {
            FieldInLoop plan = new FieldInLoop(body, loop);
            if (loop.first() > end && plan.findFields(helpers, inertness) && plan.hasPlainShape()) {
                // Each loop needs its own places for the code on its ways in and out.
                Set<Integer> own = new HashSet<>(Set.of(loop.first()));
                for (LabelNode exit : body.flow().exitsOf(loop)) {
                    own.add(body.flow().positionOf(exit));
                }
                if (Collections.disjoint(borders, own) && plan.findObservers(inertness)) {
                    borders.addAll(own);
                    plans.add(plan);
                    end = loop.last();
                }
            }
        }
        return plans;
    }

    private boolean findFields(Helpers helpers, Inertness inertness) {
        Set<String> names = new HashSet<>();
        for (Value store : body.valuesOf(loop)) {
            Field field = store.opcode() == PUTFIELD || store.opcode() == PUTSTATIC ? fieldOf(store) : null;
            if (field != null && inertness.isInert(store) && isKeptAllThrough(field)) {
                Value stored = store.operands[store.operands.length - 1];
                boolean updated = RuntimeCall.operationOf(stored) == Operation.APPEND_SOME
                        || RuntimeCall.operationOf(stored) == Operation.APPEND_TO_SECOND
                        || helpers.isFresh(stored, store);
                // Two holders may be one object.
                if (updated && names.add(field.name())) {
                    accesses.put(field, new ArrayList<>());
                }
            }
        }
        return !accesses.isEmpty();
    }

    private static @Nullable Field fieldOf(Value access) {
        if (!(access.instruction instanceof FieldInsnNode field) || !RuntimeTypes.describesSlice(field.desc)) {
            return null;
        } else if (access.opcode() == GETSTATIC || access.opcode() == PUTSTATIC) {
            return new Field(field.owner, field.name, field.desc, -1);
        }
        Value holder = access.operands[0];
        return holder.opcode() == ALOAD && holder.type.equals(field.owner)
                ? new Field(field.owner, field.name, field.desc, holder.slot())
                : null;
    }

    private boolean isKeptAllThrough(Field field) {
        for (Value value : body.valuesOf(loop)) {
            if (value.opcode() == ASTORE && value.slot() == field.holder()) {
                return false;
            }
        }
        return true;
    }

    private boolean hasPlainShape() {
        ControlFlow flow = body.flow();
        FrameNode head = Frames.at(loop.head());
        boolean plain = body.values().get(loop.last()).opcode() == GOTO
                && flow.isEnteredOnlyFromAbove(loop)
                && !flow.holdsTry(loop)
                && !flow.exitsOf(loop).isEmpty()
                && head.stack.isEmpty();
        for (Object type : head.local) {
            plain &= !(type instanceof LabelNode) && !type.equals(UNINITIALIZED_THIS);
        }
        for (TryCatchBlockNode block : body.method().tryCatchBlocks) {
            // The handler is added after the loop, and must be within the same try blocks as all of it.
            plain &= flow.positionOf(block.start) != loop.first() || flow.positionOf(block.end) > loop.last();
        }
        return plain;
    }

    /** Tells whether the loop seldom does anything that could look at the fields. */
    private boolean findObservers(Inertness inertness) {
        for (Value value : body.valuesOf(loop)) {
            List<Value> ofField = accesses.get(fieldOf(value));
            if (ofField != null) {
                ofField.add(value);
            } else if (Instructions.returns(value.opcode()) || mayBeAlias(value) || !inertness.isInert(value)) {
                // A frame names an object that is being made by the place of its `new`, so no code can go there.
                if (value.opcode() == NEW || body.flow().isOnEveryTrip(loop, value)) {
                    return false;
                }
                observers.add(value);
            }
        }
        return observers.size() <= MOST_OBSERVERS;
    }

    private boolean mayBeAlias(Value value) {
        for (Field field : accesses.keySet()) {
            if (value.instruction instanceof FieldInsnNode access && access.name.equals(field.name())) {
                return true;
            }
        }
        return false;
    }

    public void rewrite(MethodEditor editor) {
        List<Cache> caches = new ArrayList<>();
        Code entry = new Code();
        for (Map.Entry<Field, List<Value>> field : accesses.entrySet()) {
            Cache cache = newCache(editor, field.getKey());
            caches.add(cache);
            if (!cache.field().isStatic()) {
                entry.local(ALOAD, cache.field().holder()).local(ASTORE, cache.holder());
            }
            for (Value access : field.getValue()) {
                redirect(editor, cache, access);
            }
        }
        for (Value observer : observers) {
            editor.insertBefore(observer.instruction, store(caches));
            if (!Instructions.returns(observer.opcode())) {
                editor.insertAfter(observer.instruction, load(caches));
            }
        }
        for (LabelNode exit : body.flow().exitsOf(loop)) {
            editor.insertAfter(Frames.at(exit), store(caches));
        }
        TryCatchBlockNode block = new TryCatchBlockNode(new LabelNode(), new LabelNode(), new LabelNode(), null);
        editor.insertAfter(Frames.at(loop.head()), new Code().add(block.start));
        editor.insertBefore(loop.head(), entry.add(load(caches)));
        editor.insertAfter(body.values().get(loop.last()).instruction, handler(editor, block, caches));
        editor.addTryBlock(block);
    }

    private Code handler(MethodEditor editor, TryCatchBlockNode block, List<Cache> caches) {
        Object[] locals = Frames.at(loop.head()).local.toArray();
        return new Code()
                .add(block.end)
                .add(block.handler)
                .add(new FrameNode(F_NEW, locals.length, locals, 1, new Object[] {"java/lang/Throwable"}))
                .local(ASTORE, editor.scratch(0))
                .add(store(caches))
                .local(ALOAD, editor.scratch(0))
                .op(ATHROW);
    }

    /** The read that is left over throws, as the original would, if the holder is null. */
    private void redirect(MethodEditor editor, Cache cache, Value access) {
        boolean reads = access.opcode() == GETFIELD || access.opcode() == GETSTATIC;
        Code code = reads ? new Code() : new Code().local(ASTORE, cache.value());
        if (!cache.field().isStatic()) {
            code.add(cache.field().access(GETFIELD)).op(POP);
        }
        editor.replace(access.instruction, reads ? code.local(ALOAD, cache.value()) : code);
        if (!reads) {
            editor.report.add(
                    body, access, "field '" + cache.field().name() + "' is kept in a local while its loop runs");
        }
    }

    private static Code load(List<Cache> caches) {
        Code code = new Code();
        for (Cache cache : caches) {
            code.local(ALOAD, cache.holder()).add(cache.read().clone(Map.of()));
            code.op(DUP).local(ASTORE, cache.stored()).local(ASTORE, cache.value());
        }
        return code;
    }

    /** Does nothing if the field is up to date, so it is harmless to code that reaches an exit from elsewhere. */
    private static Code store(List<Cache> caches) {
        Code code = new Code();
        for (Cache cache : caches) {
            code.local(ALOAD, cache.holder()).local(ALOAD, cache.value()).local(ALOAD, cache.stored());
            code.add(cache.write().clone(Map.of())).local(ASTORE, cache.stored());
        }
        return code;
    }

    private static Cache newCache(MethodEditor editor, Field field) {
        String holder = "L" + field.owner() + ";";
        String slice = field.descriptor();
        LabelNode noHolder = new LabelNode();
        LabelNode done = new LabelNode();
        Code read = new Code();
        Code write = new Code().local(ALOAD, 1).local(ALOAD, 2).jump(IF_ACMPEQ, done);
        if (field.isStatic()) {
            read.add(field.access(GETFIELD)).op(ARETURN);
        } else {
            read.local(ALOAD, 0).jump(IFNULL, noHolder).local(ALOAD, 0).add(field.access(GETFIELD));
            read.op(ARETURN).target(noHolder).op(ACONST_NULL).op(ARETURN);
            write.local(ALOAD, 0).jump(IFNULL, done).local(ALOAD, 0);
        }
        write.local(ALOAD, 1).add(field.access(PUTFIELD));
        write.target(done).local(ALOAD, 1).op(ARETURN);
        return new Cache(
                field,
                editor.newReference(field.owner()),
                editor.newReference(field.type()),
                editor.newReference(field.type()),
                editor.helper("(" + holder + ")" + slice, read),
                editor.helper("(" + holder + slice + slice + ")" + slice, write));
    }
}
