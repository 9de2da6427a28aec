package dev.goslice.time;

import dev.goslice.ByteSlice;
import dev.goslice.Errors;
import dev.goslice.Go;
import dev.goslice.GoSlice;
import dev.goslice.Result;
import java.nio.ByteBuffer;

/** A time as text and as bytes, for storing. */
final class Encodings {
    static final int LONGEST_BINARY = 16;

    /** In place of the offset in minutes, this says UTC. */
    private static final int UTC_MINUTES = -1;

    private Encodings() {}

    static Result<ByteSlice> text(GoSlice<Byte> b, Time time, String quote, String method) {
        ByteSlice text = Go.appendAll(time.appendFormat(Go.appendAll(b, quote), Time.RFC3339_NANO), quote);
        String problem = time.year() < 0 || time.year() > 9999
                ? "year outside of range [0,9999]"
                : Math.abs(time.offset()) >= 24 * 3600 ? "timezone hour outside of range [0,23]" : null;
        return problem == null
                ? new Result<>(text, null)
                : new Result<>(Go.nil(Go.BYTE), Errors.newError("Time." + method + ": " + problem));
    }

    /** A version, the seconds since the year 1, the nanoseconds, and the offset's minutes and, in version 2, seconds. */
    static Result<ByteSlice> binary(GoSlice<Byte> b, Time time) {
        long minutes = time.offset() / 60;
        long seconds = time.offset() % 60;
        if (minutes == UTC_MINUTES || minutes != (short) minutes) {
            return new Result<>(Go.appendAll(b, ""), Errors.newError("Time.MarshalBinary: unexpected zone offset"));
        }
        ByteBuffer bytes = ByteBuffer.allocate(LONGEST_BINARY - 1)
                .put((byte) (seconds == 0 ? 1 : 2))
                .putLong(time.seconds())
                .putInt((int) time.nanosecond())
                .putShort((short) (time.loc() == null ? UTC_MINUTES : minutes));
        ByteSlice encoded = Go.appendAll(b, "").appendAll(Go.wrap(bytes.array()));
        return new Result<>(seconds == 0 ? encoded : Go.append(encoded, seconds), null);
    }
}
