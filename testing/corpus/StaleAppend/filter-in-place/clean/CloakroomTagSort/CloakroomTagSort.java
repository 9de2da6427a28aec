// The left half is copied aside, so merging into the front of the slice never overtakes the unread right half.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CloakroomTagSort {
    static void sortTags(LongSlice tags) {
        if (len(tags) < 2) {
            return;
        }
        int mid = len(tags) / 2;
        sortTags(tags.to(mid));
        sortTags(tags.from(mid));
        LongSlice left = Slices.clone(tags.to(mid)), right = tags.from(mid);
        LongSlice out = tags.to(0);
        while (len(left) > 0) {
            if (len(right) > 0 && right.at(0) < left.at(0)) {
                out = append(out, right.at(0));
                right = right.from(1);
            } else {
                out = append(out, left.at(0));
                left = left.from(1);
            }
        }
    }

    public static void main(String[] args) {
        LongSlice tags = ints(41, 7, 88, 23, 5, 60, 19);
        sortTags(tags);
        println(tags);
    }
}
