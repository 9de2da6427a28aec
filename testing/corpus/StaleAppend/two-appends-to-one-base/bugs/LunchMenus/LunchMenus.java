// Each menu should end in its own dessert, but the courses are cut from a longer literal and all menus end in the last one.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LunchMenus {
    public static void main(String[] args) {
        GoSlice<String> dinner = strings("soup", "fish", "roast");
        GoSlice<String> light = dinner.to(2);
        GoSlice<GoSlice<String>> menus = nil(sliceType(STRING));
        for (String dessert : strings("flan", "tart", "pear")) {
            GoSlice<String> menu = light.append(dessert); // want: StaleAppend
            menus = menus.append(menu);
        }
        println(menus);
    }
}
