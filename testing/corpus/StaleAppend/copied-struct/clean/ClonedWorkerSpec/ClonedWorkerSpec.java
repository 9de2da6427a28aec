// Each copy of the template takes its own copy of the volumes before adding one.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ClonedWorkerSpec {
    static class Spec {
        String name = "";
        GoSlice<String> volumes = nil(STRING);

        void attach(String volume) {
            volumes = append(volumes, volume);
        }

        Spec derive(String name) {
            Spec s = copyOf(this);
            s.name = name;
            s.volumes = Slices.clone(s.volumes);
            return s;
        }
    }

    public static void main(String[] args) {
        Spec template = new Spec();
        for (String volume : strings("lib", "etc", "dev")) {
            template.attach(volume);
        }
        StructSlice<Spec> workers = nil(struct(Spec.class));
        for (String name : strings("build", "lint")) {
            Spec worker = template.derive(name);
            worker.attach("scratch-" + name);
            workers = append(workers, worker);
        }
        for (Spec worker : workers) {
            println(worker.name, worker.volumes);
        }
    }
}
