// The writer reuses its buffer, but the sink copies the bytes out and keeps no view of it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TranscriptSink {
    interface Sink {
        void write(ByteSlice line);
    }

    static class Transcript implements Sink {
        ByteSlice text = nil(BYTE);

        @Override
        public void write(ByteSlice line) {
            text = appendAll(text, line);
        }
    }

    static void countTo(int n, Sink sink) {
        ByteSlice buf = make(BYTE, 0, 8);
        for (int i = 1; i <= n; i++) {
            buf = append(buf.to(0), '0' + i, ';');
            sink.write(buf);
        }
    }

    public static void main(String[] args) {
        Transcript transcript = new Transcript();
        countTo(3, transcript);
        println(string(transcript.text));
    }
}
