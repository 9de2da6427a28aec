// Overlapping spans are merged in place, and the pointer to the last one is never used after an append.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BandstandBookingSpans {
    static class Span {
        long from, to;

        Span(long from, long to) {
            this.from = from;
            this.to = to;
        }
    }

    static StructSlice<Span> coalesce(StructSlice<Span> spans) {
        StructSlice<Span> merged = spans.to(Math.min(1, len(spans)));
        for (Span s : spans.from(len(merged))) {
            Span last = merged.ref(len(merged) - 1);
            if (s.from > last.to) {
                merged = append(merged, s);
                continue;
            }
            last.to = Math.max(last.to, s.to);
        }
        return merged;
    }

    public static void main(String[] args) {
        StructSlice<Span> spans = sliceOf(struct(Span.class),
                new Span(9, 11), new Span(10, 12), new Span(14, 15), new Span(15, 18), new Span(20, 21));
        spans = coalesce(spans);
        println(spans);
    }
}
