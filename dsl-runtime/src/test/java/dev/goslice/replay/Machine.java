package dev.goslice.replay;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.replay.ElementTypes.Element;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The twin of testing/oracle/slices/machine: four variables of one element type, and the operations on them. */
final class Machine<T> {
    private final Element<T> element;
    private final GoType<T> type;
    private final List<GoSlice<T>> variables;
    private MapMachine<T, ?> maps;
    private T place;
    private int[] a = {};

    Machine(Element<T> element) {
        this.element = element;
        type = element.type();
        variables = new ArrayList<>(Collections.nCopies(4, nil(type)));
        maps = MapMachine.of(element, 0);
        place = type.zero();
    }

    String step(String op, long[] operands) {
        a = Arrays.stream(operands).mapToInt(operand -> (int) operand).toArray();
        String printed;
        try {
            List<Integer> result =
                    op.equals("makeExactly") ? List.of(len(make(type, operands[0], operands[1]))) : builtIn(op);
            printed = result.stream().map(String::valueOf).collect(Collectors.joining(" "));
        } catch (GoPanic panic) {
            printed = panic.getMessage();
        }
        return op.equals("grow") ? printed : printed + "|" + digest(state());
    }

    private List<Integer> builtIn(String op) {
        return switch (op) {
            case "type" -> List.of((int) sizeOf(type), type.alignment());
            case "grow" -> {
                GoSlice<T> start = make(type, a[0], a[1]);
                yield List.of(cap(a[2] == 1 ? append(start, place) : appendAll(start, make(type, a[2]))));
            }
            case "nil" -> assign(nil(type));
            case "make" -> assign(make(type, a[1], a[1] + a[2]));
            case "literal" -> assign(sliceOf(type, values(1)));
            case "append" -> assign(a.length == 3 ? append(s(1), value(2)) : append(s(1), values(2)));
            case "appendAll" -> assign(appendAll(s(1), s(2)));
            case "slice" -> assign(s(1).slice(at(2, cap(s(1))), at(3, cap(s(1)))));
            case "slice3" -> {
                int max = at(4, cap(s(1)));
                yield assign(s(1).slice(at(2, max), at(3, max), max));
            }
            case "from" -> assign(s(1).from(at(2, len(s(1)))));
            case "to" -> assign(s(1).to(at(2, cap(s(1)))));
            case "get" -> List.of(show(s(0).get(at(1, len(s(0))))));
            case "set" -> run(() -> s(0).set(at(1, len(s(0))), value(2)));
            case "swap" -> run(() -> s(0).swap(at(1, len(s(0))), at(2, len(s(0)))));
            case "copy" -> List.of(copy(s(0), s(1)));
            case "clear" -> run(() -> clear(s(0)));
            case "range" -> {
                List<Integer> result = List.of();
                for (T x : s(1)) {
                    result = assign(append(s(0), x));
                }
                yield result;
            }
            case "ref" -> run(() -> place = s(0).ref(at(1, len(s(0)))));
            case "writeRef" -> run(() -> Go.assign(place, value(0)));
            case "readRef" -> List.of(show(place));
            default -> slicesPackage(op);
        };
    }

    private List<Integer> slicesPackage(String op) {
        Comparator<T> order = (x, y) -> (show(x) >> 2) - (show(y) >> 2);
        Predicate<T> likeLast = x -> order.compare(x, value(a.length - 1)) == 0;
        return switch (op) {
            case "insert" -> assign(Slices.insert(s(1), position(2), values(3)));
            case "insertAll" -> assign(Slices.insertAll(s(1), position(2), s(3)));
            case "delete" -> assign(Slices.delete(s(1), position(2), position(3)));
            case "replace" -> assign(Slices.replace(s(1), position(2), position(3), values(4)));
            case "replaceAll" -> assign(Slices.replaceAll(s(1), position(2), position(3), s(4)));
            case "deleteFunc" -> assign(Slices.deleteFunc(s(1), likeLast));
            case "compactFunc" -> assign(Slices.compactFunc(s(1), (x, y) -> order.compare(x, y) > 0));
            case "clone" -> assign(Slices.clone(s(1)));
            case "clip" -> assign(Slices.clip(s(1)));
            case "reserve" -> assign(Slices.grow(s(1), a[2]));
            case "reverse" -> run(() -> Slices.reverse(s(0)));
            case "equalFunc" -> List.of(bit(Slices.equalFunc(s(0), s(1), (x, y) -> order.compare(x, y) == 0)));
            case "compareFunc" -> List.of(Slices.compareFunc(s(0), s(1), order::compare));
            case "indexFunc" -> List.of(Slices.indexFunc(s(0), likeLast));
            case "containsFunc" -> List.of(bit(Slices.containsFunc(s(0), likeLast)));
            case "sortStableFunc" -> run(() -> Slices.sortStableFunc(s(0), order));
            case "isSortedFunc" -> List.of(bit(Slices.isSortedFunc(s(0), order)));
            case "minFunc" -> List.of(show(Slices.minFunc(s(0), order)));
            case "maxFunc" -> List.of(show(Slices.maxFunc(s(0), order)));
            case "binarySearchFunc" -> numbers(Slices.binarySearchFunc(s(0), value(1), order::compare));
            case "compact" -> assign(Slices.compact(s(1)));
            case "equal" -> List.of(bit(Slices.equal(s(0), s(1))));
            case "compare" -> List.of(Slices.compare(s(0), s(1)));
            case "index" -> List.of(Slices.index(s(0), value(1)));
            case "contains" -> List.of(bit(Slices.contains(s(0), value(1))));
            case "sort" -> run(() -> Slices.sort(s(0)));
            case "isSorted" -> List.of(bit(Slices.isSorted(s(0))));
            case "min" -> List.of(show(Slices.min(s(0))));
            case "max" -> List.of(show(Slices.max(s(0))));
            case "binarySearch" -> numbers(Slices.binarySearch(s(0), value(1)));
            case "concat" -> assign(Slices.concat(s(1), s(2), s(3)));
            case "repeat" -> assign(Slices.repeat(s(1), a[2] >> 1));
            case "appendSeq" -> assign(Slices.appendSeq(s(1), Slices.values(s(2))));
            case "collect" -> assign(Slices.collect(Slices.values(s(1))));
            case "sorted" -> assign(Slices.sorted(Slices.values(s(1))));
            case "sortedFunc" -> assign(Slices.sortedFunc(Slices.values(s(1)), (x, y) -> show(y) - show(x)));
            case "sortedStableFunc" -> assign(Slices.sortedStableFunc(Slices.values(s(1)), order));
            case "all" -> numbers(Slices.all(s(0)));
            case "backward" -> numbers(Slices.backward(s(0)));
            case "chunk" -> {
                List<Integer> seen = new ArrayList<>();
                for (GoSlice<T> part : Slices.chunk(s(0), a[1])) {
                    Collections.addAll(seen, len(part), cap(part), show(part.get(0)));
                }
                yield List.of(digest(seen));
            }
            case "valueType" -> run(() -> maps = MapMachine.of(element, a[0]));
            default -> maps.run(op, a);
        };
    }

    private List<Integer> state() {
        List<Integer> state = new ArrayList<>();
        for (GoSlice<T> s : variables) {
            state.addAll(measures(s));
            s.to(cap(s)).forEach(x -> state.add(show(x)));
        }
        return state;
    }

    private GoSlice<T> s(int operand) {
        return variables.get(a[operand]);
    }

    private T value(int operand) {
        return element.make().apply(a[operand]);
    }

    @SuppressWarnings("unchecked")
    private T[] values(int firstOperand) {
        return (T[])
                Arrays.stream(a).skip(firstOperand).mapToObj(element.make()).toArray();
    }

    private int show(T x) {
        return element.show().applyAsInt(x);
    }

    private int at(int operand, int limit) {
        return a[operand] < 0 ? -1 : a[operand] * limit / 16 + a[operand] / 17;
    }

    private int position(int operand) {
        return at(operand, len(s(1)));
    }

    private List<Integer> assign(GoSlice<T> s) {
        variables.set(a[0], s);
        return measures(s);
    }

    private List<Integer> numbers(Iterable<Indexed<T>> steps) {
        List<Integer> seen = new ArrayList<>();
        steps.forEach(step -> Collections.addAll(seen, step.index(), show(step.value())));
        return List.of(digest(seen));
    }

    private static List<Integer> numbers(Slices.Position position) {
        return List.of(position.index(), bit(position.found()));
    }

    private static List<Integer> measures(GoSlice<?> s) {
        return List.of(len(s) - bit(s.isNil()), cap(s));
    }

    private static List<Integer> run(Runnable statement) {
        statement.run();
        return List.of();
    }

    static int bit(boolean truth) {
        return truth ? 1 : 0;
    }

    static int digest(List<Integer> numbers) {
        int hash = 0;
        for (int number : numbers) {
            hash = (hash + number + 1) * 0x2F0B4C47;
        }
        return hash >>> 22;
    }
}
