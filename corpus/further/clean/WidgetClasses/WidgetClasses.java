// The base method builds a new list on each call, so subclasses may extend what it returns.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WidgetClasses {
    static class Widget {
        GoSlice<String> classes() {
            return append(make(STRING, 0, 8), "widget", "themed");
        }
    }

    static class Button extends Widget {
        @Override
        GoSlice<String> classes() {
            return append(super.classes(), "button");
        }
    }

    static class Label extends Widget {
        @Override
        GoSlice<String> classes() {
            return append(super.classes(), "label");
        }
    }

    public static void main(String[] args) {
        Widget button = new Button(), label = new Label();
        println(button.classes(), label.classes(), button.classes());
    }
}
