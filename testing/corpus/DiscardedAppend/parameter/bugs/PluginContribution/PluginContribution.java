// The plugin should add its command to the list, but its callback only reassigns its own parameter.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PluginContribution {
    interface Plugin {
        void contribute(GoSlice<String> commands);
    }

    static GoSlice<String> load(Plugin plugin) {
        GoSlice<String> commands = append(make(STRING, 0, 8), "help");
        plugin.contribute(commands);
        return commands;
    }

    public static void main(String[] args) {
        println(load(commands -> {
            println("loading after", len(commands));
            commands = commands.append("sync"); // want: DiscardedAppend
        }));
    }
}
