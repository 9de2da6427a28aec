// Keys after an include should be counted in the open section, but the include moves the sections and the cursor is left behind.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class IniSectionCursor {
    static class Section {
        String name;
        long keys;

        Section(String name, long keys) {
            this.name = name;
            this.keys = keys;
        }
    }

    static class Config {
        StructSlice<Section> sections = nil(struct(Section.class));
        GoSlice<String> warnings = nil(STRING);

        Section open(String name) {
            sections = append(sections, new Section(name, 0));
            return sections.ref(len(sections) - 1);
        }

        boolean parse(GoSlice<String> lines) {
            Section current = open("global");
            for (var each : lines.range()) {
                long i = each.index();
                String line = each.value();
                if (line.isEmpty() || Strings.hasPrefix(line, ";")) {
                    continue;
                } else if (Strings.hasPrefix(line, "[")) {
                    if (!Strings.hasSuffix(line, "]")) {
                        return false;
                    }
                    current = open(Strings.trim(line, "[]").toString());
                } else if (Strings.hasPrefix(line, "include ")) {
                    open(Strings.trimPrefix(line, "include ").toString()); // want: StaleAlias
                } else if (Strings.contains(line, "=")) {
                    current.keys++; // want: StaleAlias
                } else {
                    warnings = append(warnings, "line " + Long.toString(i + 1));
                }
            }
            return true;
        }
    }

    public static void main(String[] args) {
        Config c = new Config();
        boolean ok = c.parse(strings("a=1", "[db]", "host=x", "; note", "include tls", "port=5", "oops", "user=u"));
        for (Section s : c.sections) {
            println(s.name, s.keys);
        }
        println(ok, c.warnings);
    }
}
