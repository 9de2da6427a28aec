// The loop ranges over pointers, so the method changes the channels themselves.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MuteMixerChannels {
    static class Channel {
        long level, saved;

        void mute() {
            saved = level;
            level = 0;
        }
    }

    static void muteAll(GoSlice<Channel> channels) {
        for (Channel c : channels) {
            c.mute();
        }
    }

    public static void main(String[] args) {
        GoSlice<Channel> desk = sliceOf(pointerTo(Channel.class), new Channel(), new Channel());
        desk.get(1).level = 7;
        muteAll(desk);
        println(desk.get(1).level, desk.get(1).saved);
    }
}
