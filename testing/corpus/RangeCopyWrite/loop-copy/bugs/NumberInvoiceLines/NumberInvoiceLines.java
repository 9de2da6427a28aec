// The lines should be numbered across all invoices, but the numbers are written to copies in the inner loop.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class NumberInvoiceLines {
    static class Line {
        long number;
    }

    static void number(GoSlice<GoSlice<Line>> invoices, long limit) {
        long next = 1;
        all:
        for (GoSlice<Line> lines : invoices) {
            for (Line line : lines) {
                if (next > limit) {
                    break all;
                }
                line.number = next++; // want: RangeCopyWrite
            }
        }
    }

    public static void main(String[] args) {
        GoSlice<Line> first = make(struct(Line.class), 2), second = make(struct(Line.class), 1);
        GoType<Line> lineType = struct(Line.class);
        number(sliceOf(sliceType(lineType), first, second), 99);
        println(first.get(0).number, first.get(1).number, second.get(0).number);
    }
}
