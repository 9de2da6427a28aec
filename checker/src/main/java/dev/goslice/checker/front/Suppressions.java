package dev.goslice.checker.front;

import dev.goslice.checker.ir.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;

/** Reads {@code @SuppressWarnings} and {@code @Generated}, which javac does not apply to our findings. */
final class Suppressions {
    private Suppressions() {}

    /** The rules that are suppressed inside a declaration, given those suppressed around it. */
    static Set<String> within(Element declaration, Set<String> outer) {
        Set<String> rules = outer;
        for (AnnotationMirror annotation : declaration.getAnnotationMirrors()) {
            Name name = annotation.getAnnotationType().asElement().getSimpleName();
            if (name.contentEquals("Generated")) {
                return Set.of(Site.ALL_RULES);
            }
            if (name.contentEquals("SuppressWarnings")) {
                rules = new HashSet<>(rules);
                for (AnnotationValue value : annotation.getElementValues().values()) {
                    if (value.getValue() instanceof List<?> names) {
                        for (Object rule : names) {
                            rules.add(String.valueOf(((AnnotationValue) rule).getValue()));
                        }
                    }
                }
            }
        }
        return rules;
    }
}
