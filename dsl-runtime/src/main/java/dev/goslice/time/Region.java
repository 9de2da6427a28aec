package dev.goslice.time;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * A place in the time zone database. Its offsets are the JDK's. Its abbreviations come from the system's copy, as Go's
 * do, because the JDK makes up names for the many zones that have only a number. Instants are seconds since 1970.
 */
final class Region {
    /** The JDK has these only as short names. */
    private static final Set<String> SHORT_NAMES = Set.of("EST", "MST", "HST");

    private static final long SECONDS_PER_CYCLE = Calendar.DAYS_PER_CYCLE * Calendar.SECONDS_PER_DAY;

    /** Null until it is needed for the default zone, which takes tens of milliseconds to load. */
    private volatile @Nullable ZoneId id;

    private volatile @Nullable List<ZoneFile.Era> eras;

    /** The JVM's default zone. */
    Region() {}

    static @Nullable Region named(String name) {
        Region region = new Region();
        if (SHORT_NAMES.contains(name)) {
            ZoneOffset offset = ZoneId.of(name, ZoneId.SHORT_IDS).getRules().getOffset(Instant.EPOCH);
            region.id = offset;
            region.eras = List.of(new ZoneFile.Era(Long.MIN_VALUE, offset.getTotalSeconds(), name));
        } else if (ZoneId.getAvailableZoneIds().contains(name)) {
            region.id = ZoneId.of(name);
        }
        return region.id == null ? null : region;
    }

    int offsetAt(long instant) {
        return id().getRules().getOffset(inRange(instant)).getTotalSeconds();
    }

    boolean isDaylightSavingAt(long instant) {
        return id().getRules().isDaylightSavings(inRange(instant));
    }

    OptionalLong changeUpTo(long instant) {
        return when(id().getRules().previousTransition(inRange(instant).plusSeconds(1)), instant);
    }

    OptionalLong changeAfter(long instant) {
        return when(id().getRules().nextTransition(inRange(instant)), instant);
    }

    /** The name of the latest era with the present offset: the file stops listing changes once they follow a rule. */
    String abbreviationAt(long instant) {
        int offset = offsetAt(instant);
        List<ZoneFile.Era> known = eras();
        for (int i = known.size() - 1; i >= 0; i--) {
            if (known.get(i).start() <= instant && known.get(i).offset() == offset) {
                return known.get(i).abbreviation();
            }
        }
        return TimeZone.getTimeZone(id()).getDisplayName(isDaylightSavingAt(instant), TimeZone.SHORT, Locale.US);
    }

    /** Prefers an offset that had the name at about that time, since a name may have meant several. */
    OptionalLong offsetNamed(String abbreviation, long shown) {
        long instant = shown - offsetAt(shown);
        if (abbreviationAt(instant).equals(abbreviation)) {
            return OptionalLong.of(offsetAt(instant));
        }
        return eras().stream()
                .filter(era -> era.abbreviation().equals(abbreviation))
                .mapToLong(ZoneFile.Era::offset)
                .findFirst();
    }

    private ZoneId id() {
        ZoneId known = id;
        if (known == null) {
            known = ZoneId.systemDefault();
            id = known;
        }
        return known;
    }

    private List<ZoneFile.Era> eras() {
        List<ZoneFile.Era> known = eras;
        if (known == null) {
            known = ZoneFile.read(id().getId());
            eras = known;
        }
        return known;
    }

    private static OptionalLong when(@Nullable ZoneOffsetTransition change, long near) {
        return change == null
                ? OptionalLong.empty()
                : OptionalLong.of(change.toEpochSecond() + near - inRange(near).getEpochSecond());
    }

    /** Go's years reach further than Java's. Far from now the rules repeat with the calendar. */
    private static Instant inRange(long instant) {
        long cycles = instant / SECONDS_PER_CYCLE;
        return Instant.ofEpochSecond(instant - (cycles - Long.signum(cycles)) * SECONDS_PER_CYCLE);
    }
}
