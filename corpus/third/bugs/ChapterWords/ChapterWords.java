// Words should count towards the current chapter, but adding a note moves the entries and the pointer is not refreshed.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChapterWords {
    static class Entry {
        long words;
    }

    static GoSlice<Entry> entries = nil(struct(Entry.class));

    public static void main(String[] args) {
        Entry chapter = null;
        for (String token : strings("chapter", "word", "note", "word", "word")) {
            switch (token) {
                case "chapter" -> {
                    entries = append(entries, new Entry());
                    chapter = entries.ref(len(entries) - 1);
                }
                case "note" -> entries = append(entries, new Entry()); // want: StaleAlias
                default -> chapter.words++; // want: StaleAlias
            }
        }
        println(len(entries), entries.get(0).words);
    }
}
