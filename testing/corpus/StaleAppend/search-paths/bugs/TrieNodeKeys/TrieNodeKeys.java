// Each trie node should know its whole key, but siblings extend their parent's key in the same array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TrieNodeKeys {
    static final class Node {
        final ByteSlice key;
        GoSlice<Node> children = nil(pointerTo(Node.class));

        Node(ByteSlice key) {
            this.key = key;
        }

        private Node child(char c) {
            for (Node k : children) {
                if (k.key.at(len(k.key) - 1) == c) {
                    return k;
                }
            }
            Node k = new Node(append(key, c)); // want: StaleAppend
            children = append(children, k);
            return k;
        }

        void insert(String word) {
            Node at = this;
            for (int i = 0; i < word.length(); i++) {
                at = at.child(word.charAt(i)); // want: StaleAppend
            }
        }

        void leaves() {
            if (len(children) == 0) {
                println(string(key));
            }
            children.forEach(Node::leaves);
        }
    }

    public static void main(String[] args) {
        Node root = new Node(nil(BYTE));
        for (String word : strings("cat", "car", "do")) {
            root.insert(word);
        }
        root.leaves();
    }
}
