// Every raft should get a guide as well as its crew, but each guide takes the seat of the next raft's first paddler.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RaftingCrewGuides {
    static <E, S extends GoSlice<E>> GoSlice<GoSlice<E>> groups(S all, int size) {
        GoSlice<E> s = all;
        GoSlice<GoSlice<E>> out = nil(sliceType(s.elementType()));
        while (len(s) > size) {
            out = out.append(s.to(size));
            s = s.from(size);
        }
        return out.append(s);
    }

    public static void main(String[] args) {
        for (GoSlice<String> crew : groups(strings("ann", "bo", "cy", "di", "ed"), 2)) {
            println(append(crew, "guide")); // want: StaleAppend
        }
    }
}
