package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Site;
import dev.goslice.checker.symbolic.Machine;
import dev.goslice.checker.symbolic.Obj;
import dev.goslice.checker.symbolic.Observer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** For NilMapWrite: the writes to a map that is nil on every path, or that comes from a field. */
public final class NilMaps implements Observer {
    public final Always writeToNil = new Always();

    /** For each call that writes to a map: the field in which its callee finds the map, or else nothing. */
    public final Map<Site, String> writingCalls = new HashMap<>();

    /** The writes to a map that a field held when the method began. */
    public final Map<Site, String> writesToFields = new LinkedHashMap<>();

    private final Machine machine;

    NilMaps(Machine machine) {
        this.machine = machine;
    }

    @Override
    public void mapWritten(Obj map) {
        Site site = machine.instruction.site();
        if (map.origin == Obj.Origin.NIL_MAP) {
            machine.lookCloser();
        }
        writeToNil.note(
                site,
                map.origin == Obj.Origin.NIL_MAP && machine.sawAllPathsOf(map) && !machine.isInOneOfSeveralTraces());
        if (machine.step != null) {
            writingCalls.put(site, machine.step.name());
        } else if (map.input && !map.nilTested && map.field() != null) {
            writesToFields.put(site, map.field());
        }
    }

    @Override
    public boolean hasComplaint() {
        return writeToNil.holdsAnywhere();
    }
}
