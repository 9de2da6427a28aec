// The recorder should hold every line written to it, but it keeps the writer's buffer, which is reused.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class RecordingSink {
    interface Sink {
        void write(ByteSlice line);
    }

    static class Recorder implements Sink {
        final List<ByteSlice> lines = new ArrayList<>();

        @Override
        public void write(ByteSlice line) {
            lines.add(line); // want: StaleAppend
        }
    }

    static void countTo(int n, Sink sink) {
        ByteSlice buf = nil(BYTE);
        for (int i = 1; i <= n; i++) {
            buf = appendAll(buf.to(0), "n="); // want: StaleAppend
            buf = append(buf, '0' + i); // want: StaleAppend
            sink.write(buf); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Recorder recorder = new Recorder();
        countTo(3, recorder); // want: StaleAppend
        recorder.lines.forEach(line -> println(string(line)));
    }
}
