// The cursor into the scenes is taken again after every append that may move them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PlayScriptScenes {
    static class Scene {
        String title;
        long lines;

        Scene(String title, long lines) {
            this.title = title;
            this.lines = lines;
        }
    }

    static class Play {
        StructSlice<Scene> scenes = nil(struct(Scene.class));
        GoSlice<String> warnings = nil(STRING);

        Scene open(String title) {
            scenes = append(scenes, new Scene(title, 0));
            return scenes.ref(len(scenes) - 1);
        }

        boolean parse(GoSlice<String> script) {
            Scene current = open("prologue");
            long at = 0;
            for (var each : script.range()) {
                long i = each.index();
                String line = each.value();
                if (line.isEmpty()) {
                    continue;
                } else if (Strings.hasPrefix(line, "[")) {
                    if (!Strings.hasSuffix(line, "]")) {
                        return false;
                    }
                    current = open(Strings.trim(line, "[]").toString());
                    at = len(scenes) - 1;
                } else if (Strings.hasPrefix(line, "song ")) {
                    open(line);
                    current = scenes.ref(at);
                } else if (Strings.contains(line, ":")) {
                    current.lines++;
                } else {
                    warnings = append(warnings, "line " + Long.toString(i + 1));
                }
            }
            return true;
        }
    }

    public static void main(String[] args) {
        Play p = new Play();
        boolean ok = p.parse(strings("A: hark", "[yard]", "B: who?", "song one", "A: I", "exeunt", "B: oh"));
        for (Scene s : p.scenes) {
            println(s.title, s.lines);
        }
        println(ok, p.warnings);
    }
}
