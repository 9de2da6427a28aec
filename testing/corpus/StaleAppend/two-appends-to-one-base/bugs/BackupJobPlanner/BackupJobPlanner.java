// Each job should back up its own volume, but jobs that are neither encrypted nor skipped share the base arguments' array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BackupJobPlanner {
    static class Volume {
        String name;
        long size;
        boolean secret;

        Volume(String name, long size, boolean secret) {
            this.name = name;
            this.size = size;
            this.secret = secret;
        }
    }

    static class Planner {
        GoSlice<String> base;
        GoSlice<GoSlice<String>> jobs = nil(sliceType(STRING));
        GoSlice<String> notes = nil(STRING);

        Planner(GoSlice<String> base) {
            this.base = base;
        }

        long plan(StructSlice<Volume> volumes, long budget) {
            long used = 0;
            for (Volume v : volumes) {
                if (v.size == 0) {
                    notes = append(notes, v.name + " is empty");
                    continue;
                }
                if (used + v.size > budget) {
                    notes = append(notes, "out of space at " + v.name);
                    return used;
                }
                GoSlice<String> argv = base;
                if (v.secret) {
                    argv = append(Slices.clone(argv), "--encrypt");
                }
                if (v.size > 100) {
                    argv = append(argv, "--chunked"); // want: StaleAppend
                }
                argv = append(argv, v.name); // want: StaleAppend
                jobs = append(jobs, argv);
                used += v.size;
            }
            return used;
        }
    }

    static Planner newPlanner(String repo, boolean quiet) {
        GoSlice<String> base = make(STRING, 0, 8);
        base = append(base, "backup", repo);
        if (quiet) {
            base = append(base, "-q");
        }
        return new Planner(base);
    }

    public static void main(String[] args) {
        Planner p = newPlanner("vault", true);
        var volumes = sliceOf(struct(Volume.class),
                new Volume("keys", 2, true),
                new Volume("home", 80, false),
                new Volume("swap", 0, false),
                new Volume("mail", 40, false));
        println(p.plan(volumes, 500), p.notes);
        for (GoSlice<String> job : p.jobs) {
            println(job);
        }
    }
}
