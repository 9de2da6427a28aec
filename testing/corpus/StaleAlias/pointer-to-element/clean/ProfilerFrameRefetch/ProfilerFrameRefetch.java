// The pointer to the caller's frame is taken again after the nested calls that may have moved the frames.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ProfilerFrameRefetch {
    static class Frame {
        long calls;
        long below;
    }

    static class Profiler {
        private StructSlice<Frame> frames = make(struct(Frame.class), 1);

        Frame top() {
            return frames.ref(len(frames) - 1);
        }

        void call(int depth) {
            Frame caller = top();
            caller.calls++;
            frames = append(frames, new Frame());
            for (int i = 0; i < depth; i++) {
                call(depth - 1);
            }
            Frame callee = frames.get(len(frames) - 1);
            frames = frames.to(len(frames) - 1);
            caller = top();
            caller.below += callee.calls + callee.below;
        }
    }

    public static void main(String[] args) {
        Profiler p = new Profiler();
        p.call(3);
        p.call(1);
        println(p.top().calls, p.top().below);
    }
}
