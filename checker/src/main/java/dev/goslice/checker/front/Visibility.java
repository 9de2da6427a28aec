package dev.goslice.checker.front;

import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;

/** From where a declaration can be reached. */
final class Visibility {
    private Visibility() {}

    /** Whether code in other packages can. */
    static boolean isExported(Element member) {
        for (Element level = member;
                level != null && level.getKind() != ElementKind.PACKAGE;
                level = level.getEnclosingElement()) {
            Set<Modifier> modifiers = level.getModifiers();
            if (!modifiers.contains(Modifier.PUBLIC) && !modifiers.contains(Modifier.PROTECTED)) {
                return false;
            }
        }
        return true;
    }

    /** Whether no other file can name the class. */
    static boolean isHidden(TypeElement type) {
        return type.getNestingKind() == NestingKind.MEMBER
                ? type.getModifiers().contains(Modifier.PRIVATE)
                : type.getNestingKind() != NestingKind.TOP_LEVEL;
    }

    /** Whether no other file can call the method, not even on a subclass that inherits it. */
    static boolean isFileOnly(Element method, TypeElement owner) {
        return method.getModifiers().contains(Modifier.PRIVATE)
                || isHidden(owner) && owner.getModifiers().contains(Modifier.FINAL);
    }
}
