package dev.goslice.api;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import org.junit.jupiter.api.Test;

class DiagramTest {
    @Test
    void showsLengthCapacityAndOverlap() {
        LongSlice base = append(ints(1, 2), 3);
        LongSlice left = append(base, 20);
        assertEquals("""
                [4]int  0 1 2 3
                values  1 2 3 20
                base    ######..  len 3, cap 4
                left    ########  len 4, cap 4
                base[0:3] is left[0:3]
                an append to base overwrites left[3]
                """, new Diagram().add("base", base).add("left", left).toString());
    }

    @Test
    void drawsEachArrayApart() {
        GoSlice<String> words = strings("a", "", "line\nbreak and a long tail");
        assertEquals("""
                [3]string  0   1  2
                values     "a" "" "line?break and~
                s0             ###                  len 1, cap 1

                s1  nil

                [1]uint8  0
                values    200
                s2        ###  len 1, cap 1
                """, Diagram.draw(words.slice(1, 2, 2), nil(INT), bytes(200)));
    }

    @Test
    void leavesOutLongStretches() {
        assertEquals("""
                [1000]int  0 1 2 3 4 5 ~ 996 997 998 999
                values     0 0 0 0 0 0 ~ 0   0   0   0
                s0         ####.........................  len 2, cap 1000
                """, Diagram.draw(make(INT, 2, 1000)));
    }
}
