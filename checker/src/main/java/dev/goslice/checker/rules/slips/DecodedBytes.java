package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Node;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.type.TypeKind;

@AutoService(Rule.class)
public final class DecodedBytes extends SlipRule {
    /** A string literal up to an octal escape for a byte from 128 up. */
    private static final String HIGH_ESCAPE = "\"(?:[^\"\\\\]|\\\\[^23]|\\\\[23](?![0-7]{2}))*+\\\\[23][0-7]{2}";

    @Override
    public String summary() {
        return "Bytes travel through a Java String on their way to a Go string or slice, and are changed by it.";
    }

    @Override
    public void inspect(Code code) {
        for (Node sum : code.all(Kind.PLUS, Kind.PLUS_ASSIGNMENT)) {
            for (Node operand : sum.typeKind() == TypeKind.DECLARED ? sum.children : List.<Node>of()) {
                if (mayBeInvalid(code, operand) && becomesBytes(code, sum, false)) {
                    code.report(
                            this,
                            sum,
                            "+ decodes " + operand.quoted()
                                    + ", which turns each byte that is not valid UTF-8 into U+FFFD; join Go strings with concat");
                }
            }
        }
        for (Node call : code.calls("toString")) {
            Node string = call.receiver();
            if (string != null && mayBeInvalid(code, string) && becomesBytes(code, call, false)) {
                code.report(
                        this,
                        call,
                        "toString() decodes " + string.quoted()
                                + ", which turns each byte that is not valid UTF-8 into U+FFFD; pass the GoString itself");
            }
        }
        for (Node literal : code.all(Kind.STRING_LITERAL)) {
            if (hasHighEscape(code, literal) && becomesBytes(code, literal, true)) {
                code.report(
                        this,
                        literal,
                        "an octal escape from \\200 up is one byte in Go, but here a character of two bytes; use rawString");
            }
        }
    }

    private static boolean mayBeInvalid(Code code, Node string) {
        if (string.family() != Family.STRING) {
            return false;
        }
        for (Node root : code.sources.roots(string)) {
            boolean encoded =
                    root.calls("Go", "string") && root.arguments().get(0).family() == Family.FOREIGN;
            if (!encoded && !root.owner().equals("Strconv") && !root.name().equals("EMPTY")) {
                return true;
            }
        }
        return false;
    }

    /** Text for people, as in a message or an error, can bear a replacement character. */
    private static boolean becomesBytes(Code code, Node text, boolean evenAsText) {
        for (Node end : code.targets.ends(text)) {
            Node call = end.parent;
            if (call.isLibraryCall()
                    && (evenAsText
                            ? !call.name().equals("rawString")
                            : call.isNamed(
                                    "string", "fromString", "appendAll", "copy", "len", "concat", "writeString"))) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasHighEscape(Code code, Node literal) {
        String value = String.valueOf(literal.literal());
        for (int i = 0; i < value.length(); i++) {
            if (value.charAt(i) >= 0x80 && value.charAt(i) <= 0xFF) {
                String source = code.text();
                int start = Math.min(Math.max(0, literal.span().start()), source.length());
                return Pattern.compile(HIGH_ESCAPE)
                        .matcher(source)
                        .region(start, source.length())
                        .lookingAt();
            }
        }
        return false;
    }
}
