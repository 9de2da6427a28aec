// Three colour bytes should be decoded, but they follow the three zeros that make put there.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PaintSwatchHex {
    static int nibble(char c) {
        return c >= 'a' ? c - 'a' + 10 : c - '0';
    }

    static ByteSlice decodeInto(ByteSlice dst, String hex) {
        for (int i = 0; i + 1 < len(hex); i += 2) {
            dst = append(dst, nibble(hex.charAt(i)) << 4 | nibble(hex.charAt(i + 1)));
        }
        return dst;
    }

    public static void main(String[] args) {
        String swatch = "7fb03c";
        ByteSlice rgb = make(BYTE, len(swatch) / 2); // want: MakeThenAppend
        rgb = decodeInto(rgb, swatch); // want: MakeThenAppend
        println(rgb);
    }
}
