// Each row is followed by a cell reserved for its total, so the append stops short of the next row.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ScoreSheetGaps {
    public static void main(String[] args) {
        LongSlice sheet = ints(7, 8, 9, 0, 4, 5, 6, 0);
        LongSlice home = sheet.slice(0, 3);
        LongSlice away = sheet.slice(4, 7);
        home = Go.append(home, home.at(0) + home.at(1) + home.at(2));
        away = Go.append(away, away.at(0) + away.at(1) + away.at(2));
        println(home, away);
    }
}
