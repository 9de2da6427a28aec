// bytes.Fields limits each word's capacity to its length, so a suffix is never written over the next word.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PlaygroundPigLatin {
    static ByteSlice disguise(ByteSlice word) {
        int vowel = Math.max(0, Bytes.indexAny(word, "aeiou"));
        return appendAll(appendAll(word.from(vowel), word.to(vowel)), "ay");
    }

    public static void main(String[] args) {
        ByteSlice phrase = fromString("meet at the swings");
        GoSlice<ByteSlice> words = Bytes.fields(phrase);
        for (var each : words.range()) {
            words.set(each.index(), disguise(each.value()));
        }
        println(string(Bytes.join(words, fromString(" "))));
        println(string(phrase));
    }
}
