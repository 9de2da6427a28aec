package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.NumberType;
import dev.goslice.checker.slips.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

@AutoService(Rule.class)
public final class MixedAny extends SlipRule {
    @Override
    public String summary() {
        return "Values of one Go type go into an any as two Java classes, which never match each other.";
    }

    @Override
    public void inspect(Code code) {
        Map<String, Node> firstOfClass = new HashMap<>();
        boolean expectsLong = asksFor(code, "java.lang.Long") && !asksFor(code, "java.lang.Integer");
        for (Node call : code.calls("set", "add", "get", "at", "has", "lookup", "delete", "append", "sliceOf")) {
            Node container = call.operands().isEmpty() || call.name().equals("sliceOf")
                    ? call
                    : call.operands().get(0);
            if (!call.isLibraryCall()
                    || !container.family().isContainer()
                    || !(container.type() instanceof DeclaredType type)) {
                continue;
            }
            List<Node> values = call.operands().subList(1, call.operands().size());
            if (container.family() == Family.MAP && isAny(code, type, 0) && !values.isEmpty()) {
                key(code, container, uncast(values.get(0)), firstOfClass);
            }
            if (expectsLong
                    && isAny(code, type, container.family() == Family.MAP ? 1 : 0)
                    && call.isNamed("set", "append", "sliceOf")) {
                for (Node value : values.subList(call.name().equals("set") ? 1 : 0, values.size())) {
                    element(code, uncast(value));
                }
            }
        }
    }

    private void key(Code code, Node map, Node key, Map<String, Node> firstOfClass) {
        String used = switch (Numbers.javaType(key)) {
            case INT -> "an Integer";
            case LONG -> "a Long";
            default ->
                key.family() == Family.STRING
                        ? "a GoString"
                        : key.typeName().equals("java.lang.String") ? "a String" : "";
        };
        String rival = switch (used) {
            case "an Integer" -> "a Long";
            case "a Long" -> "an Integer";
            case "a GoString" -> "a String";
            default -> "a GoString";
        };
        String identity = code.sources.roots(map).get(0).span().start() + " ";
        if (!used.isEmpty()) {
            firstOfClass.putIfAbsent(identity + used, key);
            Node other = firstOfClass.get(identity + rival);
            if (other != null) {
                code.report(
                        this,
                        key,
                        "this key is " + used + " and the one on line " + other.line() + " is " + rival
                                + ", so they never match, where Go's may; use one class for both");
            }
        }
    }

    private void element(Code code, Node value) {
        NumberType type = code.numbers.of(value).type();
        boolean goInt = type == NumberType.LENGTH || value.kind == Kind.INT_LITERAL;
        if (goInt && Numbers.javaType(value) == TypeKind.INT) {
            code.report(
                    this,
                    value,
                    "this goes into the any as an Integer, but the code looks for Go's int as a Long; cast it to long");
        }
    }

    private static boolean asksFor(Code code, String box) {
        for (Node test : code.all(Kind.INSTANCE_OF, Kind.TYPE_CAST)) {
            for (Node part : test.kind == Kind.TYPE_CAST ? List.of(test) : code.within(test.child(1))) {
                if (part.typeName().equals(box) && test.child(0).typeName().equals("java.lang.Object")) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isAny(Code code, DeclaredType container, int position) {
        List<? extends TypeMirror> arguments = container.getTypeArguments();
        return position < arguments.size()
                && arguments.get(position).getKind() == TypeKind.DECLARED
                && code.classes.name(arguments.get(position)).equals("java.lang.Object");
    }

    private static Node uncast(Node value) {
        return value.kind == Kind.TYPE_CAST && value.typeName().equals("java.lang.Object") ? value.child(0) : value;
    }
}
