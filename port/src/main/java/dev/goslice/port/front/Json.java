package dev.goslice.port.front;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import java.io.StringReader;
import java.util.List;
import java.util.function.Function;

/** Reads the loader's answers, which leave out what is false or empty. */
final class Json {
    private Json() {}

    static JsonObject parse(String text) {
        JsonReader reader = new JsonReader(new StringReader(text));
        // A long chain of operators is a deep tree.
        reader.setNestingLimit(Integer.MAX_VALUE);
        return JsonParser.parseReader(reader).getAsJsonObject();
    }

    static String text(JsonObject object, String name) {
        return object.has(name) ? object.get(name).getAsString() : "";
    }

    static boolean flag(JsonObject object, String name) {
        return object.has(name) && object.get(name).getAsBoolean();
    }

    static <T> List<T> list(JsonObject object, String name, Function<JsonElement, T> reader) {
        return object.has(name) && object.get(name).isJsonArray()
                ? object.getAsJsonArray(name).asList().stream().map(reader).toList()
                : List.of();
    }

    static List<JsonObject> objects(JsonObject object, String name) {
        return list(object, name, JsonElement::getAsJsonObject);
    }
}
