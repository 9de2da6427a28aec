package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Node;

@AutoService(Rule.class)
public final class EmptyAppend extends SlipRule {
    @Override
    public String summary() {
        return "An append has nothing to append.";
    }

    @Override
    public void inspect(Code code) {
        for (Node call : code.calls("append", "concat")) {
            boolean joins = call.owner().equals("Go")
                    || call.ownerFamily() == Family.SLICE
                    || call.ownerFamily() == Family.STRING;
            if (joins && call.operands().size() == 1) {
                code.report(
                        this,
                        call,
                        "this adds nothing to " + call.operands().get(0).quoted()
                                + "; pass what was meant to be added, or remove the call");
            }
        }
    }
}
