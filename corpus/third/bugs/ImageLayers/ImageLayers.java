// Each image should be the base layers and then its own, but the web image gets the layer of the database.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.HashMap;
import java.util.Map;

public class ImageLayers {
    static GoSlice<String> base = nil(STRING);
    static final Map<String, GoSlice<String>> images = new HashMap<>();

    static void define(String name, GoSlice<String> own) {
        GoSlice<String> layers = appendAll(base, own); // want: StaleAppend
        images.put(name, layers);
    }

    public static void main(String[] args) {
        for (String layer : strings("kernel", "libc", "certs")) {
            base = append(base, layer);
        }
        define("web", strings("httpd"));
        define("db", strings("sqld")); // want: StaleAppend
        println(images.get("web"), images.get("db"));
    }
}
