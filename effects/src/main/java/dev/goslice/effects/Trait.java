package dev.goslice.effects;

/** What the table of {@link Models} says of a method, apart from how it moves values. */
public enum Trait {
    /** Stands for one of Go's operators, or for a function that Go's compiler turns into instructions. */
    OPERATOR,
    /** Although it is an operator, it may run the program's own code, such as an {@code equals} method. */
    CALLS_BACK,
    /** Runs none of the program's code, and changes nothing that another method could see. */
    INERT,
    /** Works on an iterator, as the steps of a loop do. */
    ITERATES,
    /** Returns an iterator's next element. */
    YIELDS,
    /** Runs a function in another thread. */
    STARTS,
    /** Waits until another thread has done its work. */
    WAITS,
    /** Waits for a value from another thread. */
    RECEIVES,
    /** Takes a lock that keeps every other thread out. */
    LOCKS,
    UNLOCKS
}
