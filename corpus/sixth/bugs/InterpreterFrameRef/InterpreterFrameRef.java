// The caller's frame should count each call it makes, but pushing the callee moves the frames first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class InterpreterFrameRef {
    static class Frame {
        long depth;
        long calls;
    }

    static class Interpreter {
        private StructSlice<Frame> frames = make(struct(Frame.class), 1);

        private Frame push() {
            Frame f = new Frame();
            f.depth = len(frames);
            frames = append(frames, f); // want: StaleAlias
            return frames.ref(len(frames) - 1);
        }

        private void pop() {
            frames = frames.to(len(frames) - 1);
        }

        void call() {
            Frame caller = frames.ref(len(frames) - 1);
            push(); // want: StaleAlias
            caller.calls++; // want: StaleAlias
            pop();
        }
    }

    public static void main(String[] args) {
        var in = new Interpreter();
        for (int i = 0; i < 3; i++) {
            in.call();
        }
        println(in.frames.get(0).calls);
    }
}
