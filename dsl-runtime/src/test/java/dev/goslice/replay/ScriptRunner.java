package dev.goslice.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Turns a script's lines into the lines that the machine prints. */
public final class ScriptRunner implements UnaryOperator<List<String>> {
    @Override
    public List<String> apply(List<String> script) {
        List<String> printed = new ArrayList<>();
        Machine<?> machine = null;
        for (String line : script) {
            String[] words = line.split(" ");
            if (words[0].equals("type")) {
                machine = new Machine<>(ElementTypes.named(words[1]));
                printed.add(machine.step("type", new long[0]));
            } else {
                printed.add(machine.step(
                        words[0],
                        Arrays.stream(words).skip(1).mapToLong(Long::parseLong).toArray()));
            }
        }
        return printed;
    }
}
