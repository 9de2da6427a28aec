// The trie should list cat, cod and cow, but the stored words share the prefix that later branches overwrite.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CrosswordTrieWords {
    record Node(char letter, GoSlice<Node> kids) {}

    static GoSlice<ByteSlice> words(Node n, ByteSlice prefix, GoSlice<ByteSlice> found) {
        prefix = append(prefix, n.letter()); // want: StaleAppend
        if (len(n.kids()) == 0) {
            return append(found, prefix); // want: StaleAppend
        }
        for (Node kid : n.kids()) {
            found = words(kid, prefix, found);
        }
        return found;
    }

    static Node branch(char letter, Node... kids) {
        return new Node(letter, sliceOf(pointerTo(Node.class), kids));
    }

    public static void main(String[] args) {
        Node root = branch('c', branch('a', branch('t')), branch('o', branch('d'), branch('w')));
        for (ByteSlice w : words(root, nil(BYTE), nil(sliceType(BYTE)))) {
            println(string(w));
        }
    }
}
