package dev.goslice;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The name in Go of a struct or interface, such as {@code main.point}, or of a field. Inside an interface, a bare
 * reference to a class with this annotation is a pointer, and prints as one.
 *
 * <p>A suffix such as {@code #2} tells apart two types that Go prints alike, and is never shown.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface GoName {
    /** The name. A field named {@code _} is not compared. */
    String value();
}
