package dev.goslice.optimizer.escape;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Cycles;
import dev.goslice.optimizer.decode.Lambdas;
import dev.goslice.optimizer.decode.Value;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.MethodInsnNode;

/** The methods that call each other in a cycle, which Go analyses together. A cycle cannot leave a Go package. */
public final class Recursion extends Cycles {
    private final Classes classes;

    public Recursion(Classes classes) {
        this.classes = classes;
    }

    @Override
    protected List<Body> calleesOf(Body caller) {
        String home = Classes.packageOf(caller.owner().name);
        List<Body> callees = new ArrayList<>();
        for (Value value : caller.values()) {
            Body callee = Lambdas.body(value, classes);
            if (value.instruction instanceof MethodInsnNode call
                    && Classes.packageOf(call.owner).equals(home)) {
                callee = classes.resolve(call.owner, call.name, call.desc);
            }
            if (callee != null) {
                callees.add(callee);
            }
        }
        return callees;
    }
}
