// Both branches of the code tree extend one prefix, but each leaf stores a string made from it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DoorbellChimeCodes {
    record Node(String chime, Node brief, Node held) {}

    static void label(Node n, ByteSlice prefix, GoMap<String, GoString> codes) {
        if (n.brief() == null) {
            codes.set(n.chime(), string(prefix));
            return;
        }
        ByteSlice code = append(prefix, '0');
        label(n.brief(), code, codes);
        code = append(prefix, '1');
        label(n.held(), code, codes);
    }

    public static void main(String[] args) {
        Node rare = new Node("", new Node("back", null, null), new Node("side", null, null));
        GoMap<String, GoString> codes = makeMap(STRING, GO_STRING);
        label(new Node("", new Node("front", null, null), rare), nil(BYTE), codes);
        println(codes);
    }
}
