import dev.goslice.LongSlice;
import dev.goslice.Slices;

public class Leaf {
    public static LongSlice with(LongSlice values, long value) {
        return Slices.clip(values).append(value);
    }
}
