package app;

import static dev.goslice.Go.*;

import dev.goslice.GoSlice;
import lib.Routes;

public class Trip {
    public static void main(String[] args) {
        GoSlice<String> start = append(make(STRING, 0, 4), "depot");
        GoSlice<String> north = Routes.extend(start, "north");
        GoSlice<String> south = Routes.extend(start, "south");
        println(north, south);
    }
}
