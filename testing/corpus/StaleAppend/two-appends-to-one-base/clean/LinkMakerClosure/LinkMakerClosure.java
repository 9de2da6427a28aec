// The closure reuses the room after the site name, but it returns a string copy of each link.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Function;

public class LinkMakerClosure {
    public static void main(String[] args) {
        ByteSlice site = appendAll(make(BYTE, 0, 32), "/wiki/");
        Function<String, GoString> linkTo = page -> string(appendAll(site, page));
        GoString from = linkTo.apply("Moth");
        GoString to = linkTo.apply("Wasp");
        println(from, to);
    }
}
