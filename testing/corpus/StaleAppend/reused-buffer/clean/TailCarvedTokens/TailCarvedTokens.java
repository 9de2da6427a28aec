// Tokens are views of one buffer, but the lexer moves past each, so later bytes land behind them.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class TailCarvedTokens {
    private ByteSlice buf = make(BYTE, 0, 64);
    private final List<ByteSlice> tokens = new ArrayList<>();

    private void cut() {
        if (len(buf) > 0) {
            tokens.add(buf);
            buf = buf.from(len(buf));
        }
    }

    public void scan(String src) {
        for (int i = 0; i < src.length(); i++) {
            if (src.charAt(i) == ',') {
                cut();
            } else {
                buf = append(buf, src.charAt(i));
            }
        }
        cut();
    }

    public static void main(String[] args) {
        var l = new TailCarvedTokens();
        l.scan("red,green");
        l.scan("blue");
        l.tokens.forEach(t -> println(string(t)));
    }
}
