package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Guards;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.NumberType;
import dev.goslice.checker.slips.Operators;
import dev.goslice.checker.slips.Range;
import java.util.Locale;
import javax.lang.model.type.TypeKind;

@AutoService(Rule.class)
public final class StringAsChars extends SlipRule {
    @Override
    public String summary() {
        return "A GoString or a rune is used as Java chars, which are neither Go's bytes nor its runes.";
    }

    @Override
    public void inspect(Code code) {
        for (Node call : code.calls(
                "length", "charAt", "subSequence", "chars", "substring", "toCharArray", "indexOf", "lastIndexOf")) {
            Node string = call.receiver();
            if (string == null || asksIfEmpty(code, call)) {
                continue;
            }
            if (string.family() == Family.STRING) {
                ofGoString(code, call);
            } else if (string.calls("GoString", "toString")) {
                code.report(
                        this,
                        call,
                        call.name()
                                + " counts the UTF-16 chars of the decoded text, where Go counts bytes; use len, at, slice, range() or Strings.index on the GoString");
            } else if (string.typeName().equals("java.lang.String") && takesByteOffset(code, call, string)) {
                code.report(
                        this,
                        call,
                        "this takes an offset in bytes for one in chars, which differ after any character outside ASCII; index string(s) with at, slice, from or to");
            }
        }
        for (Node cast : code.all(Kind.TYPE_CAST)) {
            Range value = cast.typeKind() == TypeKind.CHAR ? code.numbers.of(cast.child(0)) : null;
            if (value != null
                    && value.type() == NumberType.RUNE
                    && value.reached()
                    && value.max() > Character.MAX_VALUE) {
                code.report(
                        this,
                        cast,
                        "a char has no room for a rune above U+FFFF; keep it an int, and write it with writeRune, string(r) or appendCodePoint");
            } else if (value != null
                    && value.type() == NumberType.BYTE
                    && value.reached()
                    && value.max() > Byte.MAX_VALUE
                    && cast.parent.calls("java.lang.StringBuilder", "append")) {
                code.report(
                        this,
                        cast,
                        "this makes a character of each byte, which garbles any text outside ASCII; collect bytes with Strings.Builder and writeByte");
            }
        }
    }

    private void ofGoString(Code code, Node call) {
        switch (call.name()) {
            case "length" ->
                code.report(this, call, "length() counts UTF-16 chars, where Go's len counts bytes; use len(s)")
                        .fix("Count the bytes", new Edit.Rename(call.span(), "len"), false);
            case "subSequence" ->
                code.report(this, call, "subSequence counts UTF-16 chars, where Go's s[a:b] counts bytes; use slice")
                        .fix("Slice the bytes", new Edit.Rename(call.span(), "slice"), false);
            default ->
                code.report(
                        this,
                        call,
                        call.name()
                                + " gives UTF-16 chars, where Go has bytes and runes; use at(i) for Go's s[i], or range() for a loop over runes");
        }
    }

    private static boolean asksIfEmpty(Code code, Node call) {
        Kind user = call.parent.kind;
        return call.name().equals("length")
                && (Operators.equates(user) || Operators.orders(user))
                && code.numbers.of(call.sibling()).is(0);
    }

    /** Whether an index comes from searching the same {@code String} with a function that counts bytes. */
    private static boolean takesByteOffset(Code code, Node call, Node string) {
        for (Node argument : call.arguments()) {
            for (Node part : code.within(argument)) {
                Node offset = code.sources.resolve(part);
                Node search = offset.kind == Kind.TYPE_CAST ? offset.child(0) : offset;
                if (search.isLibraryCall()
                        && (search.name().equals("len")
                                || search.name().toLowerCase(Locale.ROOT).contains("index"))
                        && !search.arguments().isEmpty()
                        && Guards.key(search.arguments().get(0)).equals(Guards.key(string))) {
                    return true;
                }
            }
        }
        return false;
    }
}
