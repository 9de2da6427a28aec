// Each token should keep its own text, but all of them are views of the lexer's scratch buffer.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LexerTokenText {
    record Token(long pos, ByteSlice text) {}

    static final class Lexer {
        private final String src;
        private int pos;
        private ByteSlice scratch = make(BYTE, 0, 16);

        Lexer(String src) {
            this.src = src;
        }

        private void begin() {
            while (pos < src.length() && src.charAt(pos) == ' ') {
                pos++;
            }
            scratch = scratch.to(0); // want: StaleAppend
        }

        private void accept() {
            scratch = append(scratch, src.charAt(pos)); // want: StaleAppend
            pos++;
        }

        Token next() {
            begin(); // want: StaleAppend
            int start = pos;
            while (pos < src.length() && src.charAt(pos) != ' ') {
                accept(); // want: StaleAppend
            }
            return new Token(start, scratch);
        }
    }

    public static void main(String[] args) {
        Lexer l = new Lexer("let sum add");
        var tokens = nil(struct(Token.class));
        while (l.pos < l.src.length()) {
            tokens = append(tokens, l.next()); // want: StaleAppend
        }
        for (Token t : tokens) {
            println(t.pos(), string(t.text()));
        }
    }
}
