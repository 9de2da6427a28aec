package dev.goslice.checker.front;

import static dev.goslice.checker.ir.Instruction.NONE;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers break, continue, yield, return and exceptions, with a copy of each finally block that they pass. */
final class Jumps {
    private final Scope scope;
    private List<Frame> frames = new ArrayList<>();

    /** A statement that a jump can end at, or has to pass through. */
    sealed interface Frame {}

    /** A loop, a switch statement, or with {@code labelledOnly} any other labelled statement. */
    record Target(Set<String> labels, Block exit, @Nullable Block next, boolean labelledOnly) implements Frame {}

    record SwitchValue(int register, Block exit) implements Frame {}

    private record Guard(Block handler, @Nullable BlockTree cleanup) implements Frame {}

    Jumps(Scope scope) {
        this.scope = scope;
    }

    void enter(Frame frame) {
        frames.add(frame);
    }

    void leave() {
        frames.remove(frames.size() - 1);
    }

    void breakOrContinue(@Nullable CharSequence label, boolean continuing) {
        for (int i = frames.size() - 1; i >= 0; i--) {
            if (frames.get(i) instanceof Target target
                    && (label == null ? !target.labelledOnly() : target.labels().contains(label.toString()))) {
                Block destination = continuing ? target.next() : target.exit();
                if (destination != null) {
                    cleanUpTo(i);
                    scope.out.jump(destination);
                    return;
                }
            }
        }
    }

    void yieldValue(Tree value) {
        for (int i = frames.size() - 1; i >= 0; i--) {
            if (frames.get(i) instanceof SwitchValue target) {
                scope.assignments.move(target.register(), value);
                cleanUpTo(i);
                scope.out.jump(target.exit());
                return;
            }
        }
    }

    void returnValue(Tree statement, @Nullable Tree value) {
        int result = NONE;
        if (value != null && guard() == null) {
            result = scope.expressions.lower(value);
            Instruction producer = scope.out.producerOf(result);
            if (producer != null) {
                producer.flags |= Instruction.RETURNED;
            }
        } else if (value != null) {
            result = scope.out.temporary();
            scope.assignments.move(result, value);
        }
        cleanUpTo(-1);
        boolean slice = value != null && scope.symbols.isSlice(scope.unit.type(value));
        scope.out.emit(Op.RETURN, NONE, result).site =
                scope.site(statement, slice && value != null ? scope.expr(value) : null);
        scope.out.stop();
    }

    void returnRegister(Tree tree, int result) {
        scope.out.emit(Op.RETURN, NONE, result).site = scope.site(tree);
        scope.out.stop();
    }

    /** Inside a try, control may leave for the handler here. */
    void mayThrow() {
        Guard guard = guard();
        if (guard != null) {
            scope.out.edge(guard.handler());
            scope.out.fallInto(new Block());
        }
    }

    private @Nullable Guard guard() {
        for (int i = frames.size() - 1; i >= 0; i--) {
            if (frames.get(i) instanceof Guard guard) {
                return guard;
            }
        }
        return null;
    }

    void throwNow() {
        mayThrow();
        scope.out.stop();
    }

    void lowerTry(TryTree tree) {
        BlockTree cleanup = tree.getFinallyBlock();
        Block failed = new Block();
        Block done = new Block();
        if (cleanup != null) {
            enter(new Guard(failed, cleanup));
        }
        lowerTryCatch(tree, done);
        if (cleanup != null) {
            leave();
            scope.out.start(failed);
            scope.statements.lower(cleanup);
            throwNow();
        }
        scope.out.start(done);
        if (cleanup != null) {
            scope.statements.lower(cleanup);
        }
    }

    private void lowerTryCatch(TryTree tree, Block done) {
        Block handler = new Block();
        enter(new Guard(handler, null));
        mayThrow();
        for (Tree resource : tree.getResources()) {
            if (resource instanceof VariableTree variable) {
                scope.statements.lower(variable);
            }
        }
        scope.statements.lower(tree.getBlock());
        leave();
        scope.out.jump(done);
        scope.out.start(handler);
        mayThrow();
        Block dispatch = scope.out.current();
        for (CatchTree clause : tree.getCatches()) {
            Block caught = new Block();
            dispatch.successors.add(caught);
            scope.out.start(caught);
            scope.out.emit(Op.MOVE, scope.declare(scope.unit.element(clause.getParameter())), NONE);
            scope.statements.lower(clause.getBlock());
            scope.out.jump(done);
        }
    }

    private void cleanUpTo(int depth) {
        List<Frame> all = frames;
        for (int i = all.size() - 1; i > depth; i--) {
            if (all.get(i) instanceof Guard guard && guard.cleanup() != null) {
                frames = new ArrayList<>(all.subList(0, i));
                scope.statements.lower(guard.cleanup());
            }
        }
        frames = all;
    }
}
