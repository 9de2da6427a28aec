package dev.goslice.checker;

import dev.goslice.checker.RandomProgram.Assign;
import dev.goslice.checker.RandomProgram.Branch;
import dev.goslice.checker.RandomProgram.Call;
import dev.goslice.checker.RandomProgram.Keep;
import dev.goslice.checker.RandomProgram.Method;
import dev.goslice.checker.RandomProgram.Pop;
import dev.goslice.checker.RandomProgram.Print;
import dev.goslice.checker.RandomProgram.Repeat;
import dev.goslice.checker.RandomProgram.Shift;
import dev.goslice.checker.RandomProgram.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** Runs a random program with each slice carrying what it would hold if no array were ever shared. */
final class ShadowRun {
    /** From the length needed to the capacity given: exact, Go's doubling, Go's 32-byte buffer, and generous. */
    private static final List<IntUnaryOperator> GROWTH_RULES = List.of(
            needed -> needed,
            needed -> Integer.highestOneBit(2 * needed - 1),
            needed -> Math.max(4, Integer.highestOneBit(2 * needed - 1)),
            needed -> 4 * needed + 8);

    private static final int RUNS_PER_RULE = 100;

    private final RandomProgram program;
    private final IntUnaryOperator growth;
    private final Random dice;
    private final Map<String, Header> fields = new HashMap<>();
    private final List<Header> kept = new ArrayList<>();
    private long next;
    private boolean misread;

    private record Header(long[] array, int offset, int capacity, long[] expected) {
        int length() {
            return expected.length;
        }

        Header slice(int from, int to, int max) {
            return new Header(array, offset + from, max - from, Arrays.copyOfRange(expected, from, to));
        }
    }

    private ShadowRun(RandomProgram program, IntUnaryOperator growth, Random dice) {
        this.program = program;
        this.growth = growth;
        this.dice = dice;
    }

    /** Whether, under some growth rule and some run, an append changes what another slice later prints. */
    static boolean misbehaves(RandomProgram program) {
        Random dice = new Random(0);
        for (int run = 0; run < RUNS_PER_RULE * GROWTH_RULES.size(); run++) {
            if (new ShadowRun(program, GROWTH_RULES.get(run % GROWTH_RULES.size()), dice).misreads()) {
                return true;
            }
        }
        return false;
    }

    private boolean misreads() {
        fields.put("f", allocate(0));
        fields.put("g", allocate(4));
        call(program.methods().size() - 1, allocate(0));
        fields.values().forEach(this::print);
        kept.forEach(this::print);
        return misread;
    }

    private Header call(int index, Header argument) {
        Method method = program.methods().get(index);
        Map<String, Header> locals = new HashMap<>(Map.of(RandomProgram.PARAMETER, argument));
        run(method.body(), locals);
        return get(method.result(), locals);
    }

    private void run(List<Statement> block, Map<String, Header> locals) {
        for (Statement statement : block) {
            if (statement instanceof Assign assign) {
                set(assign.target(), evaluate(assign, get(assign.source(), locals)), locals);
            } else if (statement instanceof Call call) {
                set(call.target(), call(call.method(), get(call.argument(), locals)), locals);
            } else if (statement instanceof Pop pop) {
                Header slice = get(pop.variable(), locals);
                set(pop.variable(), slice.slice(0, Math.max(0, slice.length() - 1), slice.capacity()), locals);
            } else if (statement instanceof Shift shift) {
                Header slice = get(shift.variable(), locals);
                set(
                        shift.variable(),
                        slice.slice(Math.min(1, slice.length()), slice.length(), slice.capacity()),
                        locals);
            } else if (statement instanceof Print print) {
                print(get(print.variable(), locals));
            } else if (statement instanceof Keep keep) {
                kept.add(get(keep.variable(), locals));
            } else if (statement instanceof Branch branch) {
                run(dice.nextBoolean() ? branch.then() : branch.otherwise(), locals);
            } else {
                for (int round = dice.nextInt(5); round > 0; round--) {
                    run(((Repeat) statement).body(), locals);
                }
            }
        }
    }

    private Header evaluate(Assign assign, Header source) {
        return switch (assign.form()) {
            case SAME -> source;
            case APPEND -> append(source);
            case EMPTIED -> source.slice(0, 0, source.capacity());
            case CLIP -> source.slice(0, source.length(), source.length());
            case CLONE -> source.length() == 0 ? allocate(0) : moved(source, growth.applyAsInt(source.length()));
            case NIL -> allocate(0);
            case LITERAL -> append(append(allocate(2)));
            case RESERVED -> allocate(4);
        };
    }

    private Header append(Header slice) {
        int length = slice.length();
        Header target = length < slice.capacity() ? slice : moved(slice, growth.applyAsInt(length + 1));
        long[] expected = Arrays.copyOf(slice.expected(), length + 1);
        expected[length] = ++next;
        target.array()[target.offset() + length] = next;
        return new Header(target.array(), target.offset(), target.capacity(), expected);
    }

    private static Header moved(Header slice, int capacity) {
        long[] array = new long[capacity];
        System.arraycopy(slice.array(), slice.offset(), array, 0, slice.length());
        return new Header(array, 0, capacity, slice.expected());
    }

    private static Header allocate(int capacity) {
        return new Header(new long[capacity], 0, capacity, new long[0]);
    }

    private void print(Header slice) {
        int length = slice.length();
        misread |= !Arrays.equals(slice.array(), slice.offset(), slice.offset() + length, slice.expected(), 0, length);
    }

    private Header get(String variable, Map<String, Header> locals) {
        return (fields.containsKey(variable) ? fields : locals).get(variable);
    }

    private void set(String variable, Header value, Map<String, Header> locals) {
        (fields.containsKey(variable) ? fields : locals).put(variable, value);
    }
}
