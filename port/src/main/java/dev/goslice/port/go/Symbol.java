package dev.goslice.port.go;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that a name stands for. There is one object for each. */
public final class Symbol {
    public enum Kind {
        VARIABLE,
        FIELD,
        CONSTANT,
        FUNCTION,
        METHOD,
        TYPE,
        PACKAGE,
        BUILTIN,
        NIL,
        LABEL
    }

    /** Where a symbol is declared: a package, the number of its file, and the offset of the name. */
    public record Home(GoPackage owner, int file, int offset, boolean global) {}

    private final Kind kind;
    private final String name;
    private final @Nullable Home home;
    private final Type type;
    private final @Nullable Constant constant;
    private final List<Type> typeParameters;
    private final boolean pointerReceiver;

    public Symbol(
            Kind kind,
            String name,
            @Nullable Home home,
            Type type,
            @Nullable Constant constant,
            List<Type> typeParameters,
            boolean pointerReceiver) {
        this.kind = kind;
        this.name = name;
        this.home = home;
        this.type = type;
        this.constant = constant;
        this.typeParameters = typeParameters;
        this.pointerReceiver = pointerReceiver;
    }

    Symbol withType(Type newType) {
        return new Symbol(kind, name, home, newType, constant, typeParameters, pointerReceiver);
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    public Constant constant() {
        return Objects.requireNonNull(constant);
    }

    /** A function's type parameters, or those of a method's receiver. */
    public List<Type> typeParameters() {
        return typeParameters;
    }

    public boolean hasPointerReceiver() {
        return pointerReceiver;
    }

    /** Whether it is predeclared, as {@code error} and {@code len} are. */
    public boolean isUniversal() {
        return home == null;
    }

    public boolean isGlobal() {
        return home != null && home.global;
    }

    public boolean isLocal() {
        return home != null && !home.global && (kind == Kind.VARIABLE || kind == Kind.CONSTANT || kind == Kind.TYPE);
    }

    public boolean isExported() {
        return MemberName.isExported(name);
    }

    public boolean is(String packagePath, String wanted) {
        return name.equals(wanted) && packagePath().equals(packagePath);
    }

    public GoPackage owner() {
        return Objects.requireNonNull(home).owner;
    }

    public String packagePath() {
        return home == null ? "" : home.owner.path();
    }

    public MemberName memberName() {
        return MemberName.of(name, packagePath());
    }

    public int fileNumber() {
        return Objects.requireNonNull(home).file;
    }

    public GoFile file() {
        return owner().file(fileNumber());
    }

    public int offset() {
        return Objects.requireNonNull(home).offset;
    }

    /** The function declaration, type specification or value specification that declares it. */
    public Node declaration() {
        return file().declarationAt(offset());
    }

    @Override
    public String toString() {
        return home == null ? name : home.owner.name() + "." + name;
    }
}
