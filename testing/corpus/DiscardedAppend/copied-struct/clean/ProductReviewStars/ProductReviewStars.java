// The struct is copied out of the map, extended and stored back under the same key.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ProductReviewStars {
    static class Reviews {
        long total;
        LongSlice stars = nil(INT);
    }

    static void rate(GoMap<String, Reviews> byProduct, String product, long stars) {
        Reviews r = byProduct.get(product);
        r.stars = append(r.stars, stars);
        r.total += stars;
        byProduct.set(product, r);
    }

    public static void main(String[] args) {
        GoMap<String, Reviews> byProduct = makeMap(STRING, struct(Reviews.class));
        rate(byProduct, "lamp", 4);
        rate(byProduct, "rug", 2);
        rate(byProduct, "lamp", 5);
        println(byProduct.get("lamp").total, byProduct.get("lamp").stars, byProduct.get("rug").stars);
    }
}
