package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Measures StaleAppend against what random programs really do. docs/checker.md quotes the figures it prints. */
class RandomProgramsTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int PROGRAMS = Integer.getInteger("programs", 500);

    @Test
    void warnsWhereAnAppendChangesWhatAnotherSliceReads() {
        Random random = new Random(SEED);
        List<RandomProgram> programs = new ArrayList<>();
        List<JavaFileObject> sources = new ArrayList<>();
        for (int i = 0; i < PROGRAMS; i++) {
            programs.add(RandomProgram.generate(random));
            sources.add(Javac.classWith("P" + i, programs.get(i).java()));
        }

        Javac.Run run = Javac.check(sources);

        assertEquals(List.of(), run.errors());
        assertEquals(List.of(), run.result().notes());
        int buggy = 0;
        int warned = 0;
        int both = 0;
        for (int i = 0; i < PROGRAMS; i++) {
            boolean misbehaves = ShadowRun.misbehaves(programs.get(i));
            boolean warns = run.found(sources.get(i)).stream().anyMatch(finding -> finding.endsWith(" StaleAppend"));
            buggy += misbehaves ? 1 : 0;
            warned += warns ? 1 : 0;
            both += misbehaves && warns ? 1 : 0;
            if (misbehaves != warns && Boolean.getBoolean("explain")) {
                System.out.println((warns ? "False alarm " : "Missed ") + run.found(sources.get(i)));
                System.out.println(programs.get(i).java());
            }
        }
        String figures = String.format(
                Locale.ROOT,
                "%d programs, %d buggy, %d warned about: recall %.1f%%, precision %.1f%%",
                PROGRAMS,
                buggy,
                warned,
                100.0 * both / buggy,
                100.0 * both / warned);
        System.out.println(figures);
        if (SEED == 1 && PROGRAMS == 500) {
            assertEquals("500 programs, 208 buggy, 211 warned about: recall 96.6%, precision 95.3%", figures);
        } else {
            assertTrue(both >= 0.95 * buggy && both >= 0.9 * warned, figures);
        }
    }
}
