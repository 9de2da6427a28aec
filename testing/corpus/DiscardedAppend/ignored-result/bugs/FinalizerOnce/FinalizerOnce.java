// The resource should gain the finalizer, but the caller ignores the slice that the helper returns.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FinalizerOnce {
    static class Resource {
        GoSlice<String> finalizers = strings("audit");
    }

    static GoSlice<String> addIfMissing(GoSlice<String> list, String name) {
        if (Slices.contains(list, name)) {
            return list;
        }
        return append(list, name);
    }

    static void protect(Resource r) {
        addIfMissing(r.finalizers, "keep-disk"); // want: DiscardedAppend
    }

    public static void main(String[] args) {
        Resource r = new Resource();
        protect(r);
        println(r.finalizers);
    }
}
