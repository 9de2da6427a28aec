package dev.goslice.checker.flow;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.ElementCopy;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.effects.Operation;

/** Knows which pointers lead to a field of an element's copy that its method is done with. */
final class DroppedCopies {
    private DroppedCopies() {}

    /** Whether the instruction takes such a pointer, which is then the only way to see a write through it. */
    static boolean isPointedInto(Instruction pointer, Body body) {
        if (!takesPointer(pointer) || body.incomplete) {
            return false;
        }
        for (ElementCopy copy : body.copies) {
            if (copy.register() == pointer.operands[0]
                    && copy.surelyStruct()
                    && (copy.kind() != ElementCopy.Kind.EXPLICIT || isOfElement(copy, body))) {
                return !isSeenAfter(pointer, body);
            }
        }
        return false;
    }

    static boolean takesPointer(Instruction instruction) {
        return instruction.op == Op.OPAQUE && !instruction.name.isEmpty();
    }

    /** Whether the variable is given {@code copyOf(s.ref(i))}, as opposed to a method's own copy of an argument. */
    private static boolean isOfElement(ElementCopy copy, Body body) {
        for (Block block : body.blocks) {
            for (int i = 2; i < block.instructions.size(); i++) {
                if (block.instructions.get(i).target == copy.register()
                        && block.instructions.get(i - 2).is(Operation.REF)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isSeenAfter(Instruction pointer, Body body) {
        boolean after = false;
        for (Block block : body.blocks) {
            for (Instruction use : block.instructions) {
                boolean ofOneField = use.op == Op.LOAD || use.op == Op.STORE && use.operands[1] != pointer.operands[0];
                boolean elsewhere = (ofOneField || takesPointer(use)) && !use.name.equals(pointer.name);
                for (int operand : use.operands) {
                    if (after && operand == pointer.operands[0] && !elsewhere) {
                        return true;
                    }
                }
                after |= use == pointer;
            }
        }
        return false;
    }
}
