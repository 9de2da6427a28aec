// Both buttons should be given a width, but adding the second moves the array from under the handle of the first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DialogButtonWidths {
    static class Button {
        long width;
    }

    static class Dialog {
        GoSlice<Button> buttons = make(struct(Button.class), 0, 1);

        Button add() {
            buttons = append(buttons, new Button()); // want: StaleAlias
            return buttons.ref(len(buttons) - 1);
        }
    }

    public static void main(String[] args) {
        Dialog d = new Dialog();
        Button ok = d.add();
        Button cancel = d.add(); // want: StaleAlias
        ok.width = 40; // want: StaleAlias
        cancel.width = 70;
        println(d.buttons.get(0).width, d.buttons.get(1).width);
    }
}
