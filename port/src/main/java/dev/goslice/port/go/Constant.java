package dev.goslice.port.go;

import java.math.BigInteger;

/** The exact value of a constant expression. */
public sealed interface Constant {
    record Bool(boolean value) implements Constant {}

    /** A string, with one char for each byte. */
    record Text(String bytes) implements Constant {}

    record Whole(BigInteger value) implements Constant {}

    /** A number with a fraction, rounded directly from its exact value to both {@code float64} and {@code float32}. */
    record Fraction(double wide, float narrow) implements Constant {}

    record Complex() implements Constant {}
}
