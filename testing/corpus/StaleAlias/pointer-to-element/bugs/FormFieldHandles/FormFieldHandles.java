// The first field should become required, but its pointer dates from before the second field was added.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FormFieldHandles {
    static class Field {
        String name = "";
        boolean required;
    }

    static class Form {
        StructSlice<Field> fields = nil(struct(Field.class));

        Field add(String name) {
            Field field = new Field();
            field.name = name;
            fields = append(fields, field); // want: StaleAlias
            return fields.ref(len(fields) - 1);
        }
    }

    public static void main(String[] args) {
        Form f = new Form();
        Field email = f.add("email");
        f.add("phone"); // want: StaleAlias
        email.required = true; // want: StaleAlias
        println(f.fields.get(0).name, f.fields.get(0).required);
    }
}
