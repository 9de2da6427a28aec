package dev.goslice.port.library;

import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.RuntimeError;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Symbol;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the library has for Go's standard packages. Members are found by reflection and by the library's naming
 * conventions, so an addition to the library needs no change here. What it lacks is translated from Go's own source.
 */
public final class Library {
    /**
     * The packages whose function bodies are never translated, because they depend on the platform, reflection or
     * {@code unsafe}. A path that ends in a slash covers all packages below it.
     */
    public static final List<String> BODILESS = List.of(
            "crypto/internal/sysrand",
            "crypto/tls",
            "fmt",
            "golang.org/x/sys/",
            "vendor/golang.org/x/sys/",
            "internal/abi",
            "internal/cpu",
            "internal/godebug",
            "internal/poll",
            "internal/reflectlite",
            "internal/runtime/",
            "internal/sync",
            "internal/syscall/",
            "internal/testenv",
            "iter",
            "log/syslog",
            "net",
            "net/http",
            "net/http/",
            "net/rpc",
            "net/rpc/",
            "net/smtp",
            "os",
            "os/",
            "plugin",
            "reflect",
            "runtime",
            "runtime/",
            "sync",
            "sync/atomic",
            "syscall",
            "testing",
            "testing/quick",
            "unique",
            "weak");

    /** The standard packages that are translated for {@code goslice check} too, since their code helps to find bugs. */
    public static final List<String> WORTH_CHECKING =
            List.of("bufio", "bytes", "cmp", "container/", "maps", "slices", "sort", "strings");

    private static final Map<String, String> IRREGULAR = Map.of(
            "strings", "Strings",
            "bytes", "Bytes",
            "strconv", "Strconv",
            "fmt", "Fmt",
            "errors", "Errors",
            "unicode", "Unicode",
            "unicode/utf8", "Utf8",
            "slices", "Slices",
            "maps", "Maps");

    /** The packages whose classes get the prefix {@code Go}, to avoid a clash with {@code java.lang}. */
    private static final Set<String> PREFIXED = Set.of("math", "runtime");

    private final Map<GoPackage, Optional<Class<?>>> packages = new HashMap<>();
    private final Map<Symbol, Optional<Class<?>>> types = new HashMap<>();
    private final Map<List<Object>, List<Method>> methods = new HashMap<>();

    public Optional<Class<?>> packageClass(GoPackage owner) {
        return packages.computeIfAbsent(owner, key -> {
            if (!owner.listing().standard() || owner.listing().named()) {
                return Optional.empty();
            }
            String simple = (PREFIXED.contains(owner.path()) ? "Go" : "")
                    + owner.name().substring(0, 1).toUpperCase(Locale.ROOT)
                    + owner.name().substring(1);
            return load("dev.goslice."
                    + IRREGULAR.getOrDefault(owner.path(), owner.path().replace('/', '.') + "." + simple));
        });
    }

    /** Whether a function's body is not to be looked at, because it is the library's or is not translated. */
    public boolean isOpaque(Symbol function) {
        return function.isUniversal()
                || function.owner().listing().bodiless()
                || packageClass(function.owner()).isPresent();
    }

    public Optional<Class<?>> type(Named named) {
        Symbol symbol = named.symbol();
        if (symbol.isUniversal()) {
            return symbol.name().equals("error") ? Optional.of(GoError.class) : Optional.empty();
        }
        if (!types.containsKey(symbol)) {
            types.put(
                    symbol,
                    packageClass(symbol.owner())
                            .filter(home -> symbol.isGlobal())
                            .flatMap(home -> findType(named, home)));
        }
        return types.getOrDefault(symbol, Optional.empty());
    }

    private Optional<Class<?>> findType(Named named, Class<?> home) {
        Symbol symbol = named.symbol();
        if (symbol.is("runtime", "Error")) {
            return Optional.of(RuntimeError.class);
        }
        if (!symbol.isExported()) {
            // An unexported type can be reached only through a variable, such as binary.BigEndian.
            return symbol.owner().listing().members().stream()
                    .filter(member -> member.kind() == Symbol.Kind.VARIABLE
                            && field(home, member.name(), true).isPresent())
                    .filter(member ->
                            symbol.owner().lookup(member.name()).orElseThrow().type() == named)
                    .findFirst()
                    .flatMap(member -> field(home, member.name(), true))
                    .map(Library::typeOf);
        }
        return Stream.of(home.getName() + "$" + symbol.name(), home.getPackageName() + "." + symbol.name())
                .limit(home.getPackage() == Go.class.getPackage() ? 1 : 2)
                .flatMap(name -> load(name).stream())
                .findFirst();
    }

    /** The overloads that stand for a package's function. */
    public List<Method> function(Symbol function) {
        Class<?> home = function.isExported() ? packageClass(function.owner()).orElse(null) : null;
        if (home == null) {
            return List.of();
        }
        if (!function.name().equals("New")) {
            return methods(home, function.name(), true);
        }
        return publicMethods(home, true)
                .filter(method -> method.getName().startsWith("new"))
                .filter(method -> function.owner()
                        .lookup("N" + method.getName().substring(1))
                        .isEmpty())
                .toList();
    }

    public List<Method> methods(Class<?> owner, String goName, boolean isStatic) {
        return methods.computeIfAbsent(List.of(owner, goName, isStatic), key -> {
            // Object's own wait and the like are not Go's.
            return publicMethods(owner, isStatic)
                    .filter(method -> matches(method, goName) && method.getDeclaringClass() != Object.class)
                    .toList();
        });
    }

    /** The field, or the method without parameters, that stands for a package's variable or constant. */
    public Optional<Member> variable(Symbol variable) {
        return variable.isExported()
                ? packageClass(variable.owner()).flatMap(home -> field(home, variable.name(), true))
                : Optional.empty();
    }

    public Optional<Member> field(Class<?> owner, String goName, boolean isStatic) {
        if (!Character.isUpperCase(goName.charAt(0))) {
            return Optional.empty();
        }
        return Stream.<Member>concat(
                        Arrays.stream(owner.getFields())
                                .filter(field ->
                                        matches(field, goName) && Modifier.isStatic(field.getModifiers()) == isStatic),
                        methods(owner, goName, isStatic).stream().filter(method -> method.getParameterCount() == 0))
                .findFirst();
    }

    public static Class<?> typeOf(Member member) {
        return member instanceof Field field ? field.getType() : ((Method) member).getReturnType();
    }

    /** The one method that a lambda for the interface implements. */
    public static Optional<Method> abstractMethod(Class<?> contract) {
        List<Method> found = publicMethods(contract, false)
                .filter(method -> Modifier.isAbstract(method.getModifiers())
                        && !method.getName().equals("equals"))
                .toList();
        return contract.isInterface() && found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** Sorted, since reflection gives them in no fixed order. */
    private static Stream<Method> publicMethods(Class<?> owner, boolean isStatic) {
        return Arrays.stream(owner.getMethods())
                .filter(method -> !method.isBridge() && Modifier.isStatic(method.getModifiers()) == isStatic)
                .sorted(Comparator.comparing(Method::toString));
    }

    private static boolean matches(Member member, String goName) {
        String plain = member.getName().replace("_", "");
        String wanted = goName.replace("_", "");
        // Capitals within a name count, since os.File has both Readdir and ReadDir.
        boolean sameWords = member instanceof Field
                || plain.length() == wanted.length()
                        && IntStream.range(0, plain.length())
                                .noneMatch(i -> Character.isUpperCase(plain.charAt(i))
                                        && Character.isLowerCase(wanted.charAt(i)));
        return plain.equalsIgnoreCase(wanted) && sameWords
                || member.getName().equals("go" + goName) && !goName.equals("String");
    }

    private static Optional<Class<?>> load(String name) {
        try {
            Class<?> found = Class.forName(name, false, Go.class.getClassLoader());
            return Modifier.isPublic(found.getModifiers()) ? Optional.of(found) : Optional.empty();
        } catch (ClassNotFoundException absent) {
            return Optional.empty();
        }
    }
}
