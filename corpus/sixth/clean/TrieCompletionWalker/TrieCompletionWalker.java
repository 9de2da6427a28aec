// The walker pushes and pops one path buffer, and clones it for each word that it keeps.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TrieCompletionWalker {
    static class Node {
        char letter;
        boolean word;
        GoSlice<Node> children = nil(pointerTo(Node.class));

        Node child(char c) {
            for (Node k : children) {
                if (k.letter == c) {
                    return k;
                }
            }
            Node k = new Node();
            k.letter = c;
            children = append(children, k);
            return k;
        }
    }

    static class Walker {
        private ByteSlice path = nil(BYTE);
        GoSlice<ByteSlice> found = nil(sliceType(BYTE));

        void visit(Node n) {
            if (n.word) {
                found = append(found, Bytes.clone(path));
            }
            for (Node k : n.children) {
                path = append(path, k.letter);
                visit(k);
                path = path.to(len(path) - 1);
            }
        }
    }

    public static void main(String[] args) {
        Node root = new Node();
        for (String word : strings("cat", "car", "cart")) {
            Node at = root;
            for (int i = 0; i < word.length(); i++) {
                at = at.child(word.charAt(i));
            }
            at.word = true;
        }
        Walker w = new Walker();
        w.visit(root);
        for (ByteSlice word : w.found) {
            println(string(word));
        }
    }
}
