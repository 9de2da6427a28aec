package dev.goslice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Tells the nullness checker, which knows this name, when a result is not null: {@code "!null -> !null"}. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
@interface Contract {
    String value();
}
