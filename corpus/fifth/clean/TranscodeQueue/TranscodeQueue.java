// The base arguments are clipped once by the constructor, so every job's first append copies them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TranscodeQueue {
    static class Clip {
        String name;
        String kind;
        long seconds;

        Clip(String name, String kind, long seconds) {
            this.name = name;
            this.kind = kind;
            this.seconds = seconds;
        }
    }

    static class Queue {
        GoSlice<String> base;
        GoSlice<GoSlice<String>> jobs = nil(sliceType(STRING));
        GoSlice<String> notes = nil(STRING);

        Queue(GoSlice<String> base) {
            this.base = base;
        }

        long plan(StructSlice<Clip> clips, long budget) {
            long used = 0;
            for (Clip c : clips) {
                if (used + c.seconds > budget) {
                    notes = append(notes, "stopped at " + c.name);
                    return used;
                }
                GoSlice<String> argv = base;
                switch (c.kind) {
                    case "audio" -> argv = append(argv, "-vn");
                    case "video" -> {
                        if (c.seconds > 60) {
                            argv = append(argv, "-pass", "2");
                        }
                    }
                    default -> {
                        notes = append(notes, "skipped " + c.name);
                        continue;
                    }
                }
                jobs = append(jobs, append(argv, c.name));
                used += c.seconds;
            }
            return used;
        }
    }

    static Queue newQueue(long threads, boolean quiet) {
        GoSlice<String> base = make(STRING, 0, 8);
        base = append(base, "convert", "-j" + Long.toString(threads));
        if (quiet) {
            base = append(base, "-q");
        }
        return new Queue(Slices.clip(base));
    }

    public static void main(String[] args) {
        Queue q = newQueue(2, true);
        StructSlice<Clip> clips = sliceOf(struct(Clip.class),
                new Clip("a", "video", 5),
                new Clip("b", "video", 9),
                new Clip("c", "text", 0),
                new Clip("d", "audio", 70),
                new Clip("e", "video", 90));
        println(q.plan(clips, 200), q.notes);
        for (GoSlice<String> job : q.jobs) {
            println(job);
        }
    }
}
