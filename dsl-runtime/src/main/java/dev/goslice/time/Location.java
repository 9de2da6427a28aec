package dev.goslice.time;

import dev.goslice.Errors;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.Pair;
import dev.goslice.Pointer;
import dev.goslice.Result;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Go's {@code time.Location}: a fixed offset, or the offsets that a place has had. Each equals only itself. */
@GoName("time.Location")
public final class Location implements Fmt.Stringer, Fmt.PrintsNil {
    static final Location UTC = new Location(GoString.of("UTC"), 0, null);
    static final Location SYSTEM = new Location(GoString.of("Local"), 0, new Region());

    /** Go shares these, so that two times parsed with one offset are {@code ==}. */
    private static final Map<Long, Location> UNNAMED_WHOLE_HOURS = new ConcurrentHashMap<>();

    private final GoString name;
    private final long fixedOffset;

    @Pointer
    private final @Nullable Region region;

    /** The zero value, which has no name and the offset of UTC. */
    public Location() {
        this(GoString.EMPTY, 0, null);
    }

    private Location(GoString name, long fixedOffset, @Nullable Region region) {
        this.name = name;
        this.fixedOffset = fixedOffset;
        this.region = region;
    }

    static Location fixed(GoString name, long offset) {
        if (name.isEmpty() && offset % 3600 == 0 && offset >= -12 * 3600 && offset <= 14 * 3600) {
            return UNNAMED_WHOLE_HOURS.computeIfAbsent(offset, seconds -> new Location(GoString.EMPTY, seconds, null));
        }
        return new Location(name, offset, null);
    }

    @SuppressWarnings("NullAway") // It does not apply the type argument to the constructor.
    static Result<@Nullable Location> load(String name) {
        if (name.isEmpty() || name.equals("UTC")) {
            return new Result<>(UTC, null);
        }
        if (name.contains("..") || name.startsWith("/") || name.startsWith("\\")) {
            return new Result<>(null, Errors.newError("time: invalid location name"));
        }
        Region region = Region.named(name);
        return region == null
                ? new Result<>(null, Errors.newError("unknown time zone " + name))
                : new Result<>(new Location(GoString.of(name), 0, region), null);
    }

    /** The name that it was made or loaded with. A nil location is UTC. */
    @Override
    public GoString string() {
        return Go.orNull(this) == null ? UTC.name : name;
    }

    /** The same as {@link #string}. */
    @Override
    public String toString() {
        return name.toString();
    }

    // Instants below are seconds since 1970.

    long offsetAt(long instant) {
        return region == null ? fixedOffset : region.offsetAt(instant);
    }

    GoString abbreviationAt(long instant) {
        return region == null ? name : GoString.of(region.abbreviationAt(instant));
    }

    boolean isDaylightSavingAt(long instant) {
        return region != null && region.isDaylightSavingAt(instant);
    }

    Pair<Time, Time> boundsAt(long instant) {
        return region == null
                ? new Pair<>(Time.ZERO, Time.ZERO)
                : new Pair<>(timeOrZero(region.changeUpTo(instant)), timeOrZero(region.changeAfter(instant)));
    }

    /** The offset that an abbreviation means here, near a wall-clock time that is given as if it were in UTC. */
    OptionalLong offsetNamed(GoString abbreviation, long shown) {
        if (region != null) {
            return region.offsetNamed(abbreviation.toString(), shown);
        }
        return this != UTC && name.equals(abbreviation) ? OptionalLong.of(fixedOffset) : OptionalLong.empty();
    }

    private Time timeOrZero(OptionalLong instant) {
        return instant.isPresent() ? Time.of(instant.getAsLong(), 0, this) : Time.ZERO;
    }
}
