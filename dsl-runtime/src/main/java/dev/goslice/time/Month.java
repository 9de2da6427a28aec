package dev.goslice.time;

import dev.goslice.Boxed;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoString;
import dev.goslice.LongSlice;
import dev.goslice.SpecializedType;
import java.util.List;

/**
 * Go's {@code time.Month}, which is a {@code long} from 1 for January. An instance of this class is a month held in an
 * interface.
 */
public final class Month extends Boxed<Long> implements Fmt.Stringer {
    /** The type, for slices, maps and fields. */
    public static final SpecializedType<Long, LongSlice> TYPE = Go.named(Go.INT, "time.Month", Month::new);

    static final List<String> NAMES = List.of(
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");

    /** The value as an interface holds it, which prints as its name. */
    public Month(long value) {
        super(TYPE, value);
    }

    /** The English name. */
    public static GoString string(long month) {
        return GoString.of(
                month >= Time.JANUARY && month <= Time.DECEMBER
                        ? NAMES.get((int) month - 1)
                        : "%!Month(" + Long.toUnsignedString(month) + ")");
    }

    @Override
    public GoString string() {
        return string(value);
    }
}
