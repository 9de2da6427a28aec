package dev.goslice.port.front;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Span;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the loader's description of a file. */
final class Trees {
    private final Tables tables;
    private final Map<String, Node.Kind> kinds = new HashMap<>();

    Trees(Tables tables) {
        this.tables = tables;
    }

    GoFile file(GoPackage owner, int number, JsonObject it) {
        return new GoFile(
                owner,
                number,
                Json.list(it, "declarations", this::node),
                Json.objects(it, "comments").stream()
                        .map(comment -> new GoFile.Comment(span(comment, "span"), Json.text(comment, "text")))
                        .toList(),
                span(it, "clause"),
                Json.flag(it, "sharedLoopVariables"));
    }

    private Node node(JsonElement described) {
        JsonObject it = described.getAsJsonObject();
        Map<String, List<Node>> parts = new LinkedHashMap<>(4);
        for (Map.Entry<String, JsonElement> entry : it.entrySet()) {
            String name = entry.getKey();
            // Keys that begin with a capital are go/ast's fields, which hold child nodes. The others are the loader's
            // own.
            if (Character.isUpperCase(name.charAt(0))) {
                JsonElement part = entry.getValue();
                parts.put(name.intern(), part.isJsonArray() ? Json.list(it, name, this::node) : List.of(node(part)));
            }
        }
        Node.Typing typing = new Node.Typing(
                it.has("type") ? tables.type(it.get("type")) : null,
                it.has("constant") ? Tables.constant(it.getAsJsonObject("constant")) : null,
                it.has("symbol") ? tables.symbol(it.get("symbol")) : null,
                tables.types(it, "arguments"),
                Json.flag(it, "defines"),
                Json.flag(it, "isType"));
        return new Node(kind(Json.text(it, "kind")), span(it, "span"), Json.text(it, "token"), typing, parts);
    }

    private Node.Kind kind(String name) {
        return kinds.computeIfAbsent(
                name,
                key -> Node.Kind.valueOf(key.replaceAll("(?<=.)(?=[A-Z])", "_").toUpperCase(Locale.ROOT)));
    }

    private static Span span(JsonObject it, String name) {
        JsonArray numbers = it.getAsJsonArray(name);
        return new Span(
                numbers.get(0).getAsInt(),
                numbers.get(1).getAsInt(),
                numbers.get(2).getAsInt(),
                numbers.get(3).getAsInt());
    }
}
