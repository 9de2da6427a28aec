// A bookmark should restore the strokes it saw, but drawing after an undo overwrites its last one.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DrawingUndoMarks {
    static class Sketch {
        GoSlice<String> strokes = nil(STRING);
        GoMap<String, GoSlice<String>> marks;
        GoSlice<String> errors = nil(STRING);

        Sketch(GoMap<String, GoSlice<String>> marks) {
            this.marks = marks;
        }

        boolean apply(String verb, String operand) {
            switch (verb) {
                case "draw" -> {
                    if (operand.isEmpty()) {
                        errors = append(errors, "nothing to draw");
                        return false;
                    }
                    strokes = append(strokes, operand); // want: StaleAppend
                }
                case "undo" -> {
                    if (len(strokes) == 0) {
                        return false;
                    }
                    strokes = strokes.to(len(strokes) - 1);
                }
                case "mark" -> marks.set(operand, strokes);
                case "restore" -> {
                    GoSlice<String> saved = marks.get(operand);
                    if (saved.isNil()) {
                        errors = append(errors, "no mark " + operand);
                        return false;
                    }
                    strokes = Slices.clone(saved);
                }
                default -> {
                    errors = append(errors, "unknown " + verb);
                    return false;
                }
            }
            return true;
        }
    }

    public static void main(String[] args) {
        Sketch s = new Sketch(makeMap(STRING, sliceType(STRING)));
        GoSlice<String> verbs = strings("draw", "draw", "mark", "undo", "blur", "draw", "restore");
        GoSlice<String> operands = strings("wall", "roof", "house", "", "", "dome", "house");
        for (int i = 0; i < len(verbs); i++) {
            s.apply(verbs.get(i), operands.get(i)); // want: StaleAppend
        }
        println(s.strokes, s.errors);
    }
}
