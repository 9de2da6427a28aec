import dev.goslice.LongSlice;

public class Mid {
    public static LongSlice with(LongSlice values, long value) {
        return Leaf.with(values, value);
    }
}
