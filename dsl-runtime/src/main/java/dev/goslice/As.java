package dev.goslice;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives a struct's field a type that its declaration cannot tell, such as one made by {@link Go#named}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface As {
    /** The class whose static field {@code TYPE} is the type. */
    Class<?> value();
}
