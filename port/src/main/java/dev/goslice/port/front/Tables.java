package dev.goslice.port.front;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.goslice.port.go.Constant;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Lazy;
import dev.goslice.port.go.MemberName;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The types and symbols that the loader has described, by their numbers. */
final class Tables {
    private final Map<String, GoPackage> packages;
    private final List<Lazy<Type>> types = new ArrayList<>();
    private final List<Lazy<Symbol>> symbols = new ArrayList<>();

    Tables(Map<String, GoPackage> packages) {
        this.packages = packages;
    }

    void add(JsonObject answer) {
        for (JsonObject described : Json.objects(answer, "types")) {
            int id = types.size();
            types.add(new Lazy<>(() -> readType(id, described)));
        }
        for (JsonObject described : Json.objects(answer, "symbols")) {
            symbols.add(new Lazy<>(() -> readSymbol(described)));
        }
    }

    GoPackage packageAt(String path) {
        return Objects.requireNonNull(packages.get(path));
    }

    Type type(JsonElement id) {
        return types.get(id.getAsInt()).get();
    }

    List<Type> types(JsonObject described, String name) {
        return Json.list(described, name, this::type);
    }

    Symbol symbol(JsonElement id) {
        return symbols.get(id.getAsInt()).get();
    }

    private Type readType(int id, JsonObject it) {
        return switch (Json.text(it, "kind")) {
            case "basic" ->
                Type.Basic.valueOf(
                        Json.text(it, "name").toUpperCase(Locale.ROOT).replace(' ', '_'));
            case "pointer" -> new Type.Pointer(type(it.get("element")));
            case "slice" -> new Type.Slice(type(it.get("element")));
            case "chan" -> new Type.Chan(type(it.get("element")));
            case "array" -> new Type.Array(it.get("length").getAsLong(), type(it.get("element")));
            case "map" -> new Type.MapOf(type(it.get("key")), type(it.get("element")));
            case "tuple" -> new Type.Tuple(types(it, "parts"));
            case "signature" ->
                new Type.Signature(types(it, "parameters"), types(it, "results"), Json.flag(it, "variadic"));
            case "struct" ->
                new Type.Struct(Json.objects(it, "fields").stream()
                        .map(field -> new Type.Field(
                                name(field),
                                type(field.get("type")),
                                Json.flag(field, "embedded"),
                                Json.text(field, "tag")))
                        .toList());
            case "interface" ->
                new Type.Interface(Json.objects(it, "methods").stream()
                        .map(method -> new Type.Method(
                                name(method), type(method.get("type")).signature()))
                        .toList());
            case "parameter" ->
                new Type.Parameter(
                        id, Json.text(it, "name"), types.get(it.get("example").getAsInt()));
            case "instance" -> readInstance(it);
            default -> readNamed(it);
        };
    }

    private Type readInstance(JsonObject it) {
        Named origin = (Named) type(it.get("origin"));
        List<Type> own = types(it, "arguments");
        List<Type> arguments =
                new ArrayList<>(origin.arguments().subList(0, origin.arguments().size() - own.size()));
        arguments.addAll(own);
        return origin.instantiate(arguments);
    }

    private Type readNamed(JsonObject it) {
        List<Type> parameters = new ArrayList<>(types(it, "outer"));
        parameters.addAll(types(it, "parameters"));
        return new Named(
                symbols.get(it.get("symbol").getAsInt()),
                parameters,
                new Lazy<>(() -> new Named.Definition(
                        type(it.get("underlying")),
                        type(it.get(it.has("written") ? "written" : "underlying")),
                        types(it, "embeds"),
                        Json.list(it, "methods", this::symbol))));
    }

    private static MemberName name(JsonObject member) {
        return MemberName.of(Json.text(member, "name"), Json.text(member, "package"));
    }

    private Symbol readSymbol(JsonObject it) {
        return new Symbol(
                Symbol.Kind.valueOf(Json.text(it, "kind")),
                Json.text(it, "name"),
                it.has("package")
                        ? new Symbol.Home(
                                packageAt(Json.text(it, "package")),
                                it.get("file").getAsInt(),
                                it.get("offset").getAsInt(),
                                Json.flag(it, "global"))
                        : null,
                type(it.get("type")),
                it.has("constant") ? constant(it.getAsJsonObject("constant")) : null,
                types(it, "parameters"),
                Json.flag(it, "pointerReceiver"));
    }

    static Constant constant(JsonObject it) {
        if (it.has("integer")) {
            return new Constant.Whole(new BigInteger(Json.text(it, "integer")));
        } else if (it.has("bytes")) {
            return new Constant.Text(Json.text(it, "bytes"));
        } else if (it.has("bool")) {
            return new Constant.Bool(Json.flag(it, "bool"));
        } else if (it.has("wide")) {
            return new Constant.Fraction(fromBits(it, "wide"), (float) fromBits(it, "narrow"));
        }
        return new Constant.Complex();
    }

    private static double fromBits(JsonObject it, String name) {
        return Double.longBitsToDouble(Long.parseUnsignedLong(Json.text(it, name)));
    }
}
