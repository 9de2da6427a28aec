// The finding should give the path of the damp folder, but the next folder's name replaces its last part.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HerbariumDampAudit {
    record Place(String name, boolean damp, @Pointer GoSlice<Place> inside) {}

    record Finding(GoSlice<String> path) {}

    static class Audit {
        StructSlice<Finding> findings = nil(struct(Finding.class));

        void visit(Place p, GoSlice<String> path) {
            path = append(path, p.name()); // want: StaleAppend
            if (p.damp()) {
                findings = append(findings, new Finding(path)); // want: StaleAppend
            }
            for (Place child : p.inside()) {
                visit(child, path); // want: StaleAppend
            }
        }
    }

    static Place at(String name, boolean damp, Place... inside) {
        return new Place(name, damp, sliceOf(pointerTo(Place.class), inside));
    }

    public static void main(String[] args) {
        Place shelf = at("shelf", false, at("ferns", true), at("sedges", false));
        Audit a = new Audit();
        a.visit(at("annex", false, at("cabinet", false, shelf)), nil(STRING));
        println(a.findings);
    }
}
