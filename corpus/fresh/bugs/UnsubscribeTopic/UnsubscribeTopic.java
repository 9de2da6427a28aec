// The list should shrink by one topic, but the result of the delete is ignored and a blank entry stays at the end.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class UnsubscribeTopic {
    private GoSlice<String> topics = strings("news", "sport", "tech");

    void unsubscribe(String topic) {
        int i = Slices.index(topics, topic);
        if (i >= 0) {
            Slices.delete(topics, i, i + 1); // want: DiscardedAppend
        }
    }

    public static void main(String[] args) {
        var reader = new UnsubscribeTopic();
        reader.unsubscribe("news");
        println(len(reader.topics), reader.topics);
    }
}
