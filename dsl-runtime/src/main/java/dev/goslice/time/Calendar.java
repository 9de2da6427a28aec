package dev.goslice.time;

import java.time.LocalDate;

/** The JDK's calendar, stretched over all of Go's years: it repeats every 400 years. */
final class Calendar {
    static final long SECONDS_PER_DAY = 86_400;
    static final long DAYS_PER_CYCLE = 146_097;
    private static final int YEARS_PER_CYCLE = 400;

    private Calendar() {}

    /** The days from 1 January 1970. A month or day outside its range carries over. */
    static long epochDay(long year, long month, long day) {
        long carried = year + Math.floorDiv(month - 1, 12);
        LocalDate first = LocalDate.of(Math.floorMod(carried, YEARS_PER_CYCLE), Math.floorMod(month - 1, 12) + 1, 1);
        return Math.floorDiv(carried, YEARS_PER_CYCLE) * DAYS_PER_CYCLE + first.toEpochDay() + day - 1;
    }

    static Time.CalendarDate date(long epochDay) {
        LocalDate date = LocalDate.ofEpochDay(epochDay % DAYS_PER_CYCLE);
        return new Time.CalendarDate(
                date.getYear() + epochDay / DAYS_PER_CYCLE * YEARS_PER_CYCLE,
                date.getMonthValue(),
                date.getDayOfMonth());
    }
}
