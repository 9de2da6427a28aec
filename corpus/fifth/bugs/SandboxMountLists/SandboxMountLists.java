// Each sandbox should mount its own scratch disk, but the struct copies share the template's array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SandboxMountLists {
    static class Sandbox {
        String name = "";
        GoSlice<String> mounts = nil(STRING);

        void mount(String path) {
            mounts = append(mounts, path); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Sandbox template = new Sandbox();
        for (String path : strings("lib", "etc", "dev")) {
            template.mount(path);
        }
        StructSlice<Sandbox> running = nil(struct(Sandbox.class));
        for (String name : strings("build", "lint")) {
            Sandbox box = copyOf(template);
            box.name = name;
            box.mount("scratch-" + name); // want: StaleAppend
            running = append(running, box);
        }
        for (Sandbox box : running) {
            println(box.name, box.mounts);
        }
    }
}
