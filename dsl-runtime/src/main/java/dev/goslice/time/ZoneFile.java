package dev.goslice.time;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the abbreviations in the system's file for a time zone, whose format is that of RFC 8536. */
final class ZoneFile {
    private static final String FOLDER = "/usr/share/zoneinfo";
    private static final int HEADER_BYTES = 44;
    private static final int TYPE_BYTES = 6;

    private ZoneFile() {}

    /** A stretch of time with one offset and name. It starts so many seconds after 1970. */
    record Era(long start, int offset, String abbreviation) {}

    /** The eras in order, or none if the system has no sound file for the zone. */
    static List<Era> read(String zone) {
        try {
            return eras(ByteBuffer.wrap(Files.readAllBytes(Path.of(FOLDER, zone))));
        } catch (IOException | InvalidPathException | IndexOutOfBoundsException unusable) {
            return List.of();
        }
    }

    private static List<Era> eras(ByteBuffer file) {
        // A first block with 32-bit times is there only for old readers.
        int header = HEADER_BYTES
                + file.getInt(20)
                + file.getInt(24)
                + file.getInt(28) * 8
                + file.getInt(32) * 5
                + file.getInt(36) * TYPE_BYTES
                + file.getInt(40);
        int changes = file.getInt(header + 32);
        int times = header + HEADER_BYTES;
        int typeNumbers = times + changes * Long.BYTES;
        int types = typeNumbers + changes;
        int names = types + file.getInt(header + 36) * TYPE_BYTES;
        List<Era> eras = new ArrayList<>();
        for (int change = -1; change < changes; change++) {
            int type = types + (change < 0 ? 0 : Byte.toUnsignedInt(file.get(typeNumbers + change))) * TYPE_BYTES;
            int name = names + Byte.toUnsignedInt(file.get(type + 5));
            int length = 0;
            while (file.get(name + length) != 0) {
                length++;
            }
            eras.add(new Era(
                    change < 0 ? Long.MIN_VALUE : file.getLong(times + change * Long.BYTES),
                    file.getInt(type),
                    new String(file.array(), name, length, US_ASCII)));
        }
        return eras;
    }
}
