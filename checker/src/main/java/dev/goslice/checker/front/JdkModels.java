package dev.goslice.checker.front;

import dev.goslice.effects.Operation;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * The methods that move values in and out of Java's collections, and of the runtime's channels and pools, which act
 * like those. Any other method of the JDK is taken to read what it is given.
 */
final class JdkModels {
    enum Model {
        INSERT(null),
        COLLECT(null),
        PEEK_OLDEST(null),
        PEEK_NEWEST(null),
        TAKE_OLDEST(null),
        TAKE_NEWEST(null),
        IDENTITY(null),
        IDENTITY_PAIR(null),
        BOX(null),
        FIELD_POINTER(null),
        UNTRANSLATED(null),
        COPY(null),
        FILL(null),
        ADD_ALL(null),
        SELECT_SEND(null),
        RECEIVE_PAIR(null),
        COMPUTE(null),
        LOAD(Operation.LOAD),
        STORE(Operation.STORE),
        NO_EFFECT(null),
        LOOKUP(Operation.MAP_GET),
        PUT(Operation.MAP_SET),
        REMOVE(Operation.MAP_DELETE),
        LENGTH(Operation.LEN),
        EACH(Operation.EACH);

        /** The runtime operation that does the same. */
        final @Nullable Operation operation;

        Model(@Nullable Operation operation) {
            this.operation = operation;
        }
    }

    private JdkModels() {}

    static @Nullable Model of(ExecutableElement method, TypeInfo owner) {
        if (owner.kind() == TypeInfo.Kind.OTHER && owner.runtimeName() == null) {
            return null;
        }
        String name = method.getSimpleName().toString();
        int arity = method.getParameters().size();
        String type = Symbols.declaring(method).getSimpleName().toString();
        if (owner.runtimeName() != null) {
            return ofRuntime(type + "." + name);
        }
        if (name.equals("copyOf") && owner.kind() != TypeInfo.Kind.STRING) {
            return Model.COPY;
        }
        return switch (owner.kind()) {
            case JAVA_COLLECTION ->
                method.getModifiers().contains(Modifier.STATIC)
                        ? name.equals("of") ? Model.COLLECT : null
                        : ofCollection(name, arity, Symbols.declaring(method));
            case JAVA_MAP -> ofMap(name);
            case STRING -> name.equals("length") ? Model.LENGTH : null;
            case JDK ->
                switch (name) {
                    case "requireNonNull" -> Model.IDENTITY;
                    case "asList" -> Model.COLLECT;
                    case "get" -> isCell(type) ? Model.LOAD : null;
                    case "set" -> isCell(type) ? Model.STORE : null;
                    case "fill" -> arity == 2 ? Model.FILL : null;
                    default -> null;
                };
            default -> null;
        };
    }

    private static boolean isCell(String type) {
        return type.equals("AtomicReference") || type.equals("ThreadLocal");
    }

    private static @Nullable Model ofRuntime(String method) {
        return switch (method) {
            case "Chan.send", "Pool.put" -> Model.INSERT;
            case "Chan.receive" -> Model.TAKE_OLDEST;
            case "Chan.receiveOk" -> Model.RECEIVE_PAIR;
            case "Pool.get" -> Model.TAKE_NEWEST;
            case "Select.send" -> Model.SELECT_SEND;
            case "Go.orTypedNil", "Go.orNull", "Go.as" -> Model.IDENTITY;
            case "Go.box" -> Model.BOX;
            case "Go.fieldPtr" -> Model.FIELD_POINTER;
            case "Builtin.untranslated" -> Model.UNTRANSLATED;
            case "Go.tryAs" -> Model.IDENTITY_PAIR;
            default -> null;
        };
    }

    private static @Nullable Model ofCollection(String name, int arity, TypeElement owner) {
        return switch (name) {
            case "add", "addFirst", "addLast", "offer", "offerFirst", "offerLast", "push", "put" -> Model.INSERT;
            case "addAll" -> Model.ADD_ALL;
            case "get" -> Model.LOOKUP;
            case "set" -> Model.PUT;
            case "size" -> Model.LENGTH;
            case "forEach" -> Model.EACH;
            case "clear" -> Model.REMOVE;
            case "isEmpty" -> Model.NO_EFFECT;
            case "peek" -> owner.getSimpleName().contentEquals("Stack") ? Model.PEEK_NEWEST : Model.PEEK_OLDEST;
            case "element", "getFirst", "peekFirst" -> Model.PEEK_OLDEST;
            case "getLast", "peekLast" -> Model.PEEK_NEWEST;
            case "poll", "pollFirst", "removeFirst", "take" -> Model.TAKE_OLDEST;
            case "pop", "pollLast", "removeLast" -> Model.TAKE_NEWEST;
            case "remove" -> arity == 0 ? Model.TAKE_OLDEST : Model.TAKE_NEWEST;
            default -> null;
        };
    }

    private static @Nullable Model ofMap(String name) {
        return switch (name) {
            case "get", "getOrDefault" -> Model.LOOKUP;
            case "put", "putIfAbsent" -> Model.PUT;
            case "computeIfAbsent" -> Model.COMPUTE;
            case "putAll" -> Model.ADD_ALL;
            case "values" -> Model.IDENTITY;
            case "remove", "clear" -> Model.REMOVE;
            case "size" -> Model.LENGTH;
            case "containsKey", "isEmpty" -> Model.NO_EFFECT;
            default -> null;
        };
    }
}
