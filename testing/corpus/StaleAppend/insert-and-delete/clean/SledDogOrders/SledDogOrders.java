// Each dog is taken out of the shared list for the recursive call and put back in its place afterwards.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SledDogOrders {
    private GoSlice<String> free = strings("Ada", "Bo", "Cy");
    private GoSlice<String> team = nil(STRING);

    void arrange() {
        if (len(free) == 0) {
            println(team);
            return;
        }
        for (int i = 0; i < len(free); i++) {
            String dog = free.get(i);
            free = appendAll(free.to(i), free.from(i + 1));
            team = append(team, dog);
            arrange();
            team = team.to(len(team) - 1);
            free = Slices.insert(free, i, dog);
        }
    }

    public static void main(String[] args) {
        var h = new SledDogOrders();
        h.arrange();
        println("free", h.free);
    }
}
