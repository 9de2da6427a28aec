package app;

import static dev.goslice.Go.*;

import dev.goslice.GoSlice;
import lombok.Builder;
import lombok.Data;
import lombok.val;

@Data
@Builder
public class Order {
    private GoSlice<String> items;

    public static void main(String[] args) {
        val order = Order.builder().items(append(make(STRING, 0, 4), "tea")).build();
        val base = order.getItems();
        val sweet = append(base, "sugar");
        val white = append(base, "milk");
        println(sweet, white);
    }
}
