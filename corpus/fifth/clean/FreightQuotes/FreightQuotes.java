// The loop changes its copy of each shipment on purpose, and keeps the copies as quotes.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FreightQuotes {
    static class Shipment {
        String name;
        String mode;
        long weight;
        long price;

        Shipment(String name, String mode, long weight, long price) {
            this.name = name;
            this.mode = mode;
            this.weight = weight;
            this.price = price;
        }
    }

    static StructSlice<Shipment> quote(StructSlice<Shipment> shipments, long ceiling) {
        StructSlice<Shipment> quotes = make(struct(Shipment.class), 0, len(shipments));
        GoSlice<String> manual = nil(STRING);
        for (Shipment s : shipments) {
            if (s.weight == 0) {
                continue;
            }
            switch (s.mode) {
                case "air" -> s.price = 9 * s.weight;
                case "sea" -> {
                    s.weight = Math.max(s.weight, 50);
                    s.price = 2 * s.weight;
                }
                default -> {
                    manual = append(manual, s.name);
                    continue;
                }
            }
            for (long over = s.weight - 100; over > 0; over -= 25) {
                s.price += 15;
            }
            if (s.price > ceiling) {
                s.price = ceiling;
            }
            quotes = append(quotes, s);
        }
        println("manual", manual);
        return quotes;
    }

    public static void main(String[] args) {
        var shipments = sliceOf(struct(Shipment.class),
                new Shipment("pump", "air", 140, 0),
                new Shipment("rug", "sea", 12, 0),
                new Shipment("boat", "road", 900, 0));
        for (Shipment q : quote(shipments, 1000)) {
            println(q.name, q.weight, q.price);
        }
        println(shipments.get(1).weight, shipments.get(1).price);
    }
}
