// The parameter is extended for the function's own use, and the caller is not meant to see the extra post.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FenceClosingPost {
    static LongSlice gaps(LongSlice posts, long length) {
        posts = append(posts, length);
        LongSlice out = nil(INT);
        for (int i = 1; i < len(posts); i++) {
            out = append(out, posts.at(i) - posts.at(i - 1));
        }
        return out;
    }

    public static void main(String[] args) {
        LongSlice posts = append(make(INT, 0, 8), 0, 3, 7);
        println(gaps(posts, 12), gaps(posts, 9), posts);
    }
}
