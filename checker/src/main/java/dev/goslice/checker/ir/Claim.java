package dev.goslice.checker.ir;

import org.jspecify.annotations.Nullable;

/**
 * Something that any one class can show about a class or member, and that then holds for the whole compilation.
 *
 * @param subject the key of that class or member
 * @param detail the key of a constructor, the name of a parameter, or nothing
 */
public record Claim(Kind kind, String subject, String detail) {
    public enum Kind {
        /** Values of the class are copied, or kept in a slice or map. */
        STRUCT,
        POINTED_TO,
        /** A field, a parameter or a method's result is compared with null. */
        TESTED_FOR_NULL,
        /** A method assigns a field of its receiver. The method's summary shows this. */
        CHANGES_RECEIVER,
        /** A constructor is called. */
        CALLED,

        READ,
        /** A field gets a value that is made from its old one, as by an append. */
        EXTENDED,
        /** A field is assigned in a constructor, or by the method that has just made its object. */
        SET_IN_MAKING,
        SET_LATER,
        /** Neither an initializer nor the constructor in the detail sets a field. */
        LEFT_NULL,
        /** A method calls the constructor in the detail, and does not set the field itself. */
        MADE_WITHOUT,
        /** Such a method also reads the field. */
        READ_UNSET
    }

    /** What is claimed of the subject, as one word. */
    public String predicate() {
        return kind.name() + ':' + detail;
    }

    // A record's own equals and hashCode take long to link, in every run of javac.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Claim claim
                && kind == claim.kind
                && subject.equals(claim.subject)
                && detail.equals(claim.detail);
    }

    @Override
    public int hashCode() {
        return (subject.hashCode() * 31 + detail.hashCode()) * 31 + kind.ordinal();
    }
}
