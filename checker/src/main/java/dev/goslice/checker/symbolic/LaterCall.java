package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Continues a path that has left its method with a call that could come next. Only one observer hears of it. */
public final class LaterCall {
    private final Machine machine;
    private final Site site;
    private final Observer listener;

    /** The site stands in for that of the call, which nobody has written. */
    public LaterCall(Machine machine, Site site, Observer listener) {
        this.machine = machine;
        this.site = site;
        this.listener = listener;
    }

    /** Calls the method itself, with the same arguments. */
    public List<Exit> again(Exit exit, List<Trace> traces) {
        List<Exit> exits = new ArrayList<>();
        for (Trace trace : traces) {
            @Nullable
            Value[] registers =
                    new Value[machine.parameters.size() + trace.steps().size()];
            for (int i = 0; i < machine.parameters.size(); i++) {
                registers[i] = machine.parameters.get(i);
            }
            replay(exit, trace, registers, exits);
        }
        return exits;
    }

    /**
     * Calls another method on the same objects: where it resizes the field in which the array was found, it meets that
     * field's holder, and so on outwards for as long as it came there by the same way.
     */
    public List<Exit> reaching(Obj array, Exit exit, MethodSummary method) {
        List<Exit> exits = new ArrayList<>();
        for (Trace trace : method.traces()) {
            @Nullable
            Value[] registers =
                    new Value[method.parameterCount() + trace.steps().size()];
            Step load = trace.resizedLoad(Objects.requireNonNull(array.field()), method.parameterCount());
            if (load == null) {
                continue;
            }
            for (Obj found = array;
                    found.parent != null && load != null && load.name().equals(found.key);
                    found = found.parent) {
                int holder = load.operands()[0];
                load = trace.producer(holder, method.parameterCount());
                if (load == null || load.kind() != Step.Kind.NEW && load.kind() != Step.Kind.COPY_STRUCT) {
                    registers[holder] = exit.successor(found.parent);
                }
            }
            replay(exit, trace, registers, exits);
        }
        return exits;
    }

    private void replay(Exit exit, Trace trace, @Nullable Value[] registers, List<Exit> exits) {
        machine.observers = new Observer[] {listener};
        machine.begin(Instruction.at(site));
        List<State> outcomes = new ArrayList<>();
        machine.replay.replay(trace, 0, new State(exit.state), registers, outcomes);
        for (State outcome : outcomes) {
            exits.add(new Exit(machine, outcome, null));
        }
    }
}
