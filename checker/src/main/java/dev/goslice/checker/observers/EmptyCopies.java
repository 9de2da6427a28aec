package dev.goslice.checker.observers;

import dev.goslice.checker.symbolic.Machine;
import dev.goslice.checker.symbolic.Observer;
import dev.goslice.checker.symbolic.Slice;

/** For EmptyCopy: the copies whose destination has length 0 on every path. */
public final class EmptyCopies implements Observer {
    public final Always copyNothing = new Always();

    private final Machine machine;

    EmptyCopies(Machine machine) {
        this.machine = machine;
    }

    @Override
    public void copied(Slice destination, Slice source) {
        boolean empty = destination.length().isZero() && !source.length().isZero();
        if (empty) {
            machine.lookCloser();
        }
        copyNothing.note(machine.instruction.site(), empty && machine.sawAllPathsOf(destination.array()));
    }

    @Override
    public boolean hasComplaint() {
        return copyNothing.holdsAnywhere();
    }
}
