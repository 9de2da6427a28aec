package dev.goslice.optimizer.reuse;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.NULL;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Liveness;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.emit.Code;
import dev.goslice.optimizer.emit.HookCalls;
import dev.goslice.optimizer.emit.MethodEditor;
import dev.goslice.optimizer.emit.Report;
import dev.goslice.optimizer.place.SiteWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Gives a variable that a loop assigns a header of its own, which is changed in place and which nothing else ever
 * holds. The JIT cannot remove a header that is made on each trip, but it keeps this one's fields in registers.
 *
 * <p>Code that may keep or compare the variable's value gets a published header instead. A hidden local remembers that
 * one until the variable changes, so that two references are the same exactly when they would have been.
 */
public final class PrivateHeader {
    private static final int NONE = -1;
    private static final String SLICE = HookCalls.SLICE;

    private final Body body;
    private final Variable variable;
    private final Liveness liveness;
    private final Helpers helpers;

    /** The variable's class if it is one of the unboxed slices, and otherwise {@code GoSlice}. */
    private final String kind;

    private final Set<Value> published = new LinkedHashSet<>();
    private final Set<Value> copied = new LinkedHashSet<>();

    /** The stores of {@code s = f(s, …)} for a function {@code f} of the runtime. */
    private final Set<Value> updates = new HashSet<>();

    private final Set<Value> freshStores = new HashSet<>();
    private final Map<Value, CountedLoop> countedLoops = new HashMap<>();

    private PrivateHeader(Body body, Variable variable, String kind, Liveness liveness, Helpers helpers) {
        this.body = body;
        this.variable = variable;
        this.kind = kind;
        this.liveness = liveness;
        this.helpers = helpers;
        for (Value load : variable.loads) {
            classify(load);
        }
        for (Value store : variable.stores) {
            if (helpers.isFresh(store.operands[0], store)) {
                freshStores.add(store);
            }
        }
    }

    /** The variables of a method that are worth it. */
    public static List<PrivateHeader> plan(Body body, Helpers helpers) {
        List<PrivateHeader> plans = new ArrayList<>();
        for (Variable variable : body.loops().isEmpty() ? List.<Variable>of() : body.variables()) {
            String kind = kindOf(variable);
            if (kind != null) {
                Liveness liveness = new Liveness(body, variable, variable.loads);
                PrivateHeader plan = new PrivateHeader(body, variable, kind, liveness, helpers);
                if (plan.savesHeaders()) {
                    plan.findCountedLoops();
                    plans.add(plan);
                }
            }
        }
        return plans;
    }

    /** Null unless the variable holds only slices and is assigned in a loop. */
    private static @Nullable String kindOf(Variable variable) {
        Set<Object> types = new HashSet<>();
        boolean inLoop = false;
        for (Value store : variable.stores) {
            inLoop |= store.loopDepth > 1;
            types.add(store.operands[0].type);
        }
        types.remove(NULL);
        for (Value load : inLoop ? variable.loads : List.<Value>of()) {
            types.add(load.type);
        }
        if (variable.isParameter) {
            types.add(variable.declaredType);
        }
        for (Object type : types) {
            if (!RuntimeTypes.isSlice(type)) {
                return null;
            }
        }
        if (!inLoop || types.isEmpty()) {
            return null;
        }
        Object first = types.iterator().next();
        return types.size() == 1 && RuntimeTypes.isUnboxedSlice(first) ? (String) first : RuntimeTypes.GO_SLICE;
    }

    private boolean isUnboxed() {
        return !kind.equals(RuntimeTypes.GO_SLICE);
    }

    private void classify(Value load) {
        Value borrower = Headers.borrower(load);
        Value user = borrower != null ? borrower : Headers.extender(load);
        Value store = user == null ? null : user.onlyUser();
        boolean isUpdate = user != null
                && store != null
                && store.opcode() == ASTORE
                && store.variable() == variable
                && (borrower == null || user.operands[0].uncast() == load)
                && store.followsAtOnce(user)
                && (borrower == null || Headers.isFresh(store.operands[0], store));
        // A header that waits on the stack while the variable is assigned must keep its value.
        if (user != null && (borrower != null || isUpdate) && !body.assigns(variable, load, user)) {
            if (isUpdate) {
                updates.add(store);
            }
        } else if (isUnboxed() && load.loopDepth > 1 && helpers.takesCopy(load)) {
            copied.add(load);
        } else {
            published.add(load);
        }
    }

    /** Whether some loop carries a header from one trip to the next that would then not have to be made. */
    private boolean savesHeaders() {
        List<Value> saving = new ArrayList<>();
        for (Value store : variable.stores) {
            if (updates.contains(store) || isUnboxed() && (freshStores.contains(store) || !copied.isEmpty())) {
                saving.add(store);
            }
        }
        return liveness.isCarriedRoundLoop(saving);
    }

    private void findCountedLoops() {
        Inertness inertness = new Inertness(helpers, body.owner());
        for (Value store : updates) {
            RuntimeCall call = requireNonNull(store.operands[0].uncast().call);
            boolean single = call.appendsValues() && call.operands().size() == 2;
            CountedLoop loop = single ? CountedLoop.around(body, store, liveness, inertness) : null;
            if (loop != null) {
                countedLoops.put(store, loop);
            }
        }
    }

    /** Takes over from {@code sites} the appends that it makes in place. */
    public void rewrite(MethodEditor editor, SiteWriter sites) {
        int shared = published.isEmpty() ? NONE : editor.newReference(kind);
        if (variable.isParameter) {
            Code entry = new Code().local(ALOAD, variable.slot);
            remember(entry, shared).callGiving(hook(editor, "copy", 1), variable.declaredType);
            editor.insertOnEntry(entry.local(ASTORE, variable.slot));
        }
        for (Value load : copied) {
            editor.insertAfter(load.instruction, new Code().add(hook(editor, "copy", 1)));
        }
        for (Value load : published) {
            // Giving the header itself away saves a copy, but would keep the JIT from taking an unboxed one apart.
            String name = isUnboxed() || !isLastUse(load) ? "publish" : "handOver";
            Code publish = new Code().local(ALOAD, shared).op(DUP2).add(editor.hooks.call("isCurrent", SLICE + SLICE));
            publish.callGiving(editor.hooks.call(name, ("L" + kind + ";").repeat(2) + "Z"), load.type);
            editor.insertAfter(load.instruction, remember(publish, shared));
        }
        InPlaceUpdates inPlace = new InPlaceUpdates(editor, sites, variable, kind);
        for (Value store : variable.stores) {
            // Only an unboxed append is sure not to fail once it has made room.
            boolean mayMakeRoom = !liveness.isLiveIfThrown(store);
            boolean done = updates.contains(store) && inPlace.rewrite(store, countedLoops.get(store), mayMakeRoom);
            editor.insertBefore(store.instruction, done ? forget(new Code(), shared) : takeIn(editor, store, shared));
            if (store.loopDepth > 1 && (updates.contains(store) || freshStores.contains(store))) {
                describe(editor.report, store, done);
            }
        }
    }

    /** In {@code s = append(s, f(s))} the second load is the last, but the header is still to be changed. */
    private boolean isLastUse(Value load) {
        for (Value store : updates) {
            if (store.operands[0].uncast().operands[0].position < load.position && load.position < store.position) {
                return false;
            }
        }
        return !liveness.isLiveAfter(load);
    }

    /** Code that turns the value about to be stored into the variable's own header. */
    private Code takeIn(MethodEditor editor, Value store, int shared) {
        Code code = new Code();
        Object type = store.operands[0].type;
        if (type.equals(NULL) || freshStores.contains(store) && !isUnboxed()) {
            return forget(code, shared);
        } else if (freshStores.contains(store)) {
            forget(code, shared);
        } else if (!updates.contains(store)) {
            remember(code, shared);
        } else if (shared != NONE) {
            // A library function that appends nothing may give back the header that it was given.
            code.op(DUP).local(ALOAD, variable.slot).local(ALOAD, shared);
            code.callGiving(editor.hooks.call("ifUnchanged", SLICE + SLICE + SLICE), kind)
                    .local(ASTORE, shared);
        }
        if (isUnboxed() && kind.equals(store.overwrittenType)) {
            return code.local(ALOAD, variable.slot).add(hook(editor, "assign", 2));
        }
        return code.callGiving(hook(editor, "copy", 1), type);
    }

    private static Code remember(Code code, int shared) {
        return shared == NONE ? code : code.op(DUP).local(ASTORE, shared);
    }

    private static Code forget(Code code, int shared) {
        return shared == NONE ? code : code.op(ACONST_NULL).local(ASTORE, shared);
    }

    private MethodInsnNode hook(MethodEditor editor, String name, int headers) {
        return editor.hooks.call(name, ("L" + kind + ";").repeat(headers));
    }

    private void describe(Report report, Value store, boolean inPlace) {
        Value source = store.operands[0].uncast();
        if (report.isWanted() && source.instruction instanceof MethodInsnNode call) {
            boolean counted = inPlace && countedLoops.containsKey(store);
            report.add(
                    body,
                    source,
                    call.name + " reuses the header of " + Report.nameOf(variable)
                            + (counted ? "; its loop is counted, so it skips arrays it would outgrow" : ""));
        }
    }
}
