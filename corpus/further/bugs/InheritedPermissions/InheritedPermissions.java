// Each role should add its own right to the inherited ones, but the editor ends up with the auditor's.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class InheritedPermissions {
    static class Role {
        private static final GoSlice<String> BASIC = append(strings("login", "read"), "search");

        GoSlice<String> rights() {
            return BASIC;
        }
    }

    static class Editor extends Role {
        @Override
        GoSlice<String> rights() {
            return append(super.rights(), "write"); // want: StaleAppend
        }
    }

    static class Auditor extends Role {
        @Override
        GoSlice<String> rights() {
            return append(super.rights(), "export"); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Role editor = new Editor(), auditor = new Auditor();
        println(editor.rights(), auditor.rights()); // want: StaleAppend
    }
}
