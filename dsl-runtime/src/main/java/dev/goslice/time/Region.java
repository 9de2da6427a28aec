package dev.goslice.time;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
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

    private final ZoneId id;
    private final ZoneRules rules;
    private volatile @Nullable List<ZoneFile.Era> eras;

    Region(ZoneId id) {
        this.id = id;
        this.rules = id.getRules();
    }

    static @Nullable Region named(String name) {
        if (SHORT_NAMES.contains(name)) {
            return new Region(ZoneId.ofOffset(
                            "", ZoneId.of(name, ZoneId.SHORT_IDS).getRules().getOffset(Instant.now())))
                    .calledAlways(name);
        }
        return ZoneId.getAvailableZoneIds().contains(name) ? new Region(ZoneId.of(name)) : null;
    }

    private Region calledAlways(String abbreviation) {
        eras = List.of(new ZoneFile.Era(Long.MIN_VALUE, offsetAt(0), abbreviation));
        return this;
    }

    int offsetAt(long instant) {
        return rules.getOffset(inRange(instant)).getTotalSeconds();
    }

    boolean isDaylightSavingAt(long instant) {
        return rules.isDaylightSavings(inRange(instant));
    }

    OptionalLong changeUpTo(long instant) {
        return when(rules.previousTransition(inRange(instant).plusSeconds(1)), instant);
    }

    OptionalLong changeAfter(long instant) {
        return when(rules.nextTransition(inRange(instant)), instant);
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
        return TimeZone.getTimeZone(id).getDisplayName(isDaylightSavingAt(instant), TimeZone.SHORT, Locale.US);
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

    private List<ZoneFile.Era> eras() {
        List<ZoneFile.Era> known = eras;
        if (known == null) {
            known = ZoneFile.read(id.getId());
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
