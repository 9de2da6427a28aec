// The struct copy gets its own clone of the slice field before anything is appended to it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PrinterPresetCopies {
    static class Preset {
        GoSlice<String> steps = nil(STRING);

        Preset fork() {
            Preset p = copyOf(this);
            p.steps = Slices.clone(p.steps);
            return p;
        }
    }

    public static void main(String[] args) {
        Preset base = new Preset();
        base.steps = append(make(STRING, 0, 8), "print", "sort");
        Preset booklet = base.fork();
        booklet.steps = append(booklet.steps, "fold");
        Preset report = base.fork();
        report.steps = append(report.steps, "staple");
        println(booklet.steps, report.steps);
    }
}
