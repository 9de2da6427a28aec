package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.NumberType;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Range;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeKind;

@AutoService(Rule.class)
public final class JdkUnicode extends SlipRule {
    private static final Map<String, String> IN_GO = Map.of(
            "isLetter", "Unicode.isLetter",
            "isAlphabetic", "Unicode.isLetter",
            "isDigit", "Unicode.isDigit",
            "isLetterOrDigit", "Unicode.isLetter and isDigit",
            "isWhitespace", "Unicode.isSpace",
            "isSpaceChar", "Unicode.isSpace",
            "isUpperCase", "Unicode.isUpper",
            "isLowerCase", "Unicode.isLower",
            "toUpperCase", "Unicode.toUpper, or simpleFold for a rune's other cases",
            "toLowerCase", "Unicode.toLower, or simpleFold for a rune's other cases");

    @Override
    public String summary() {
        return "A rune is classified or cased by java.lang.Character, whose answers are not those of Go's unicode.";
    }

    @Override
    public void inspect(Code code) {
        for (Node call : code.all(Kind.METHOD_INVOCATION)) {
            if (call.owner().equals("java.lang.Character")
                    && IN_GO.containsKey(call.name())
                    && isRune(code, call.arguments().get(0))) {
                code.report(
                        this,
                        call,
                        "Character." + call.name()
                                + " follows the JDK's tables, which differ from Go's and between JDKs; use "
                                + IN_GO.get(call.name()));
            }
        }
    }

    private static boolean isRune(Code code, Node argument) {
        Node value = argument.kind == Kind.TYPE_CAST ? argument.child(0) : argument;
        Range range = code.numbers.of(value);
        if (range.max() <= Byte.MAX_VALUE || Numbers.javaType(value) != TypeKind.INT) {
            return false;
        }
        // A parameter says nothing of itself, but what else is done with the same value does.
        for (Node step : code.sources.trail(value)) {
            for (Node use : step.kind == Kind.VARIABLE ? code.variables.uses(step.element()) : List.<Node>of()) {
                if (isUsedAsRune(code, use)) {
                    return true;
                }
            }
        }
        return range.type() == NumberType.RUNE;
    }

    private static boolean isUsedAsRune(Code code, Node value) {
        Node call = value.parent;
        return call.isLibraryCall()
                && code.targets.typeKind(value) == TypeKind.INT
                && (call.owner().equals("Unicode")
                        || call.name().endsWith("Rune")
                        || call.typeName().equals("IntSlice"));
    }
}
