package dev.goslice.time;

import dev.goslice.Boxed;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoString;
import dev.goslice.LongSlice;
import dev.goslice.SpecializedType;
import java.util.List;

/**
 * Go's {@code time.Weekday}, which is a {@code long} from 0 for Sunday. An instance of this class is a weekday held in
 * an interface.
 */
public final class Weekday extends Boxed<Long> implements Fmt.Stringer {
    /** The type, for slices, maps and fields. */
    public static final SpecializedType<Long, LongSlice> TYPE = Go.named(Go.INT, "time.Weekday", Weekday::new);

    static final List<String> NAMES =
            List.of("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday");

    /** The value as an interface holds it, which prints as its name. */
    public Weekday(long value) {
        super(TYPE, value);
    }

    /** The English name. */
    public static GoString string(long day) {
        return GoString.of(
                day >= Time.SUNDAY && day <= Time.SATURDAY
                        ? NAMES.get((int) day)
                        : "%!Weekday(" + Long.toUnsignedString(day) + ")");
    }

    @Override
    public GoString string() {
        return string(value);
    }
}
