// Each queued job should deploy to its own region, but both closures see the last region.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class DeferredDeploys {
    public static void main(String[] args) {
        GoSlice<String> command = strings("deploy", "--wait");
        command = append(command, "--region");
        List<Runnable> jobs = new ArrayList<>();
        for (String region : strings("east", "west")) {
            GoSlice<String> line = append(command, region); // want: StaleAppend
            jobs.add(() -> println(line));
        }
        jobs.forEach(Runnable::run);
    }
}
