package dev.goslice;

import dev.goslice.StructHandles.Job;
import dev.goslice.internal.ConstructorEffects;
import dev.goslice.internal.PerClass;
import java.lang.invoke.MethodHandle;
import java.lang.ref.SoftReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A class or record seen as a Go struct. */
final class StructType<T> extends CompositeType<T> {
    private static final PerClass<StructType<?>> BY_CLASS = new PerClass<>() {
        @Override
        protected StructType<?> compute(Class<?> javaClass) {
            return new StructType<>(javaClass, List.of());
        }
    };

    final Class<T> javaClass;

    /** What a generic class's type parameters stand for. With none given, each is {@code any}. */
    final List<GoType<?>> arguments;

    private final boolean immutable;

    /** The instances of a generic class. Only softly held, as the arguments may be a plug-in's classes. */
    private final Map<List<GoType<?>>, SoftReference<StructType<T>>> instances = new WeakHashMap<>(2);

    // Worked out on first use, because a field's initializer may itself mention this type.
    private volatile @Nullable StructShape<T> shape;
    private volatile @Nullable StructLayout<T> layout;
    private volatile @Nullable Optional<StructWrapper<T>> valueClass;

    /** By job. Each is composed on first use, and threads that race here only repeat some work. */
    private final @Nullable Routine[] routines = new Routine[Job.values().length];

    private StructType(Class<T> javaClass, List<GoType<?>> arguments) {
        super(Kind.STRUCT);
        this.javaClass = javaClass;
        this.arguments = arguments;
        String obstacle = obstacle(javaClass);
        if (obstacle != null) {
            throw refusal(javaClass, obstacle, null);
        }
        boolean copiesArgument = false;
        for (GoType<?> argument : arguments) {
            copiesArgument |= argument.needsCopy();
        }
        immutable = !copiesArgument && FieldTypes.isImmutable(javaClass, new HashSet<>());
    }

    @SuppressWarnings("unchecked")
    static <T> StructType<T> of(Class<T> javaClass) {
        return (StructType<T>) BY_CLASS.get(Misuse.notNull(javaClass, "a class"));
    }

    /** This generic struct with its type parameters bound. */
    StructType<T> instantiate(List<GoType<?>> given) {
        int wanted = javaClass.getTypeParameters().length;
        if (given.size() != wanted) {
            throw refusal(javaClass, "it takes " + wanted + " type arguments, not " + given.size(), null);
        }
        if (Collections.frequency(given, Go.ANY) == wanted) {
            return this;
        }
        synchronized (instances) {
            SoftReference<StructType<T>> reference = instances.get(given);
            StructType<T> instance = reference == null ? null : reference.get();
            if (instance == null) {
                instance = new StructType<>(javaClass, List.copyOf(given));
                instances.remove(given);
                instances.put(instance.arguments, new SoftReference<>(instance));
            }
            return instance;
        }
    }

    /** What a type variable in a field's declaration stands for. */
    GoType<?> argumentFor(TypeVariable<?> variable) {
        int index = List.of(javaClass.getTypeParameters()).indexOf(variable);
        return index >= 0 && index < arguments.size() ? arguments.get(index) : Go.ANY;
    }

    /** Whether the class is of a kind that can be a struct. Its fields may still prevent it. */
    static boolean isCandidate(Class<?> javaClass) {
        return obstacle(javaClass) == null;
    }

    private static @Nullable String obstacle(Class<?> javaClass) {
        if (javaClass.isPrimitive() || javaClass.isArray() || Enum.class.isAssignableFrom(javaClass)) {
            return "it is not a class or record with fields";
        }
        if (Modifier.isAbstract(javaClass.getModifiers())) {
            return "it is abstract; use interfaceType or pointerTo";
        }
        if (javaClass.isHidden() || javaClass.isAnonymousClass()) {
            return "it has no name";
        }
        if (javaClass.isMemberClass() && !Modifier.isStatic(javaClass.getModifiers())) {
            return "it is an inner class; declare it static";
        }
        for (Class<?> owner = javaClass; owner != null; owner = owner.getSuperclass()) {
            if (owner.getName().startsWith("java.") ? owner == javaClass || hasState(owner) : isOpaque(owner)) {
                return "the fields of " + owner.getName() + " belong to a library; use pointerTo";
            }
        }
        return null;
    }

    private static boolean hasState(Class<?> javaClass) {
        for (Field field : javaClass.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is one of our public classes that stand for no struct, such as a slice or a map. */
    private static boolean isOpaque(Class<?> javaClass) {
        return isOurs(javaClass)
                && Modifier.isPublic(javaClass.getModifiers())
                && !javaClass.isRecord()
                && javaClass != AbstractError.class
                && !GoNames.isDeclared(javaClass);
    }

    static boolean isOurs(Class<?> javaClass) {
        // A jar that bundles the library may hold other classes below its package.
        return ConstructorEffects.isLibrary(javaClass)
                && (GoNames.isDeclared(javaClass) || javaClass.getPackageName().equals("dev.goslice"));
    }

    static IllegalArgumentException refusal(Class<?> javaClass, String reason, @Nullable Throwable cause) {
        return new IllegalArgumentException(javaClass.getTypeName() + " cannot be a struct: " + reason, cause);
    }

    private StructShape<T> shape() {
        StructShape<T> known = shape;
        if (known == null) {
            known = StructShape.of(this);
            shape = known;
        }
        return known;
    }

    StructLayout<T> layout() {
        StructLayout<T> known = layout;
        if (known == null) {
            known = new StructLayout<>(shape());
            sharedZero = immutable ? known.zero : null;
            layout = known;
        }
        return known;
    }

    List<StructField<?>> fields() {
        return shape().fields;
    }

    /** The field with this name in Java; of several, the one that hides the others. */
    StructField<?> field(String javaName) {
        List<StructField<?>> all = fields();
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).javaField().getName().equals(javaName)) {
                return all.get(i);
            }
        }
        throw new IllegalArgumentException(javaClass.getTypeName() + " has no field '" + javaName + "'");
    }

    /** Composes the code for a job. */
    MethodHandle handle(Job job) {
        try {
            StructHandles handles = new StructHandles(shape());
            return job == Job.COPY ? handles.copy(layout().zero) : handles.handle(job);
        } catch (ReflectiveOperationException e) {
            throw refusal(javaClass, e.toString(), e);
        }
    }

    @Override
    @Nullable
    Function<T, ? extends Boxed<T>> wrapper() {
        if (isNamed()) {
            return super.wrapper();
        }
        Optional<StructWrapper<T>> known = valueClass;
        if (known == null) {
            known = Optional.ofNullable(StructWrapper.of(javaClass));
            valueClass = known;
        }
        return known.orElse(null);
    }

    @Override
    boolean isTypeOf(Object bare) {
        return bare.getClass() == javaClass && bare instanceof Record && arguments.isEmpty();
    }

    @Override
    public long size() {
        return layout().size;
    }

    @Override
    public int alignment() {
        return layout().alignment;
    }

    @Override
    public boolean hasPointers() {
        return layout().hasPointers;
    }

    @Override
    public T zero() {
        return copy(layout().zero);
    }

    @Override
    String spelling() {
        StringJoiner brackets = new StringJoiner(",", "[", "]").setEmptyValue("");
        for (GoType<?> argument : arguments) {
            brackets.add(argument.toString());
        }
        return GoNames.of(javaClass) + brackets;
    }

    @Override
    Object identity() {
        return arguments.isEmpty() ? javaClass : List.of(javaClass, arguments);
    }

    @Override
    boolean needsCopy() {
        return !immutable;
    }

    @Override
    T convert(@Nullable Object value) {
        if (value == null || value.getClass() != javaClass) {
            throw Misuse.wrongValue(value, this);
        }
        return super.convert(value);
    }

    @Override
    T copy(T value) {
        return immutable ? present(value) : unchecked(routine(Job.COPY).object(null, convert(value)));
    }

    @Override
    T assign(@Nullable T place, T value) {
        return place == null || immutable
                ? copy(value)
                : unchecked(routine(Job.ASSIGN).object(place, convert(value)));
    }

    Routine routine(Job job) {
        Routine known = routines[job.ordinal()];
        if (known == null) {
            // A slice's class asks for these two jobs while the struct's layout may be unfinished, so they are bound
            // late.
            boolean late = job == Job.COPY || job == Job.ASSIGN;
            known = Routine.of(late ? LateHandle.of(this, job) : handle(job));
            routines[job.ordinal()] = known;
        }
        return known;
    }

    @Override
    @SuppressWarnings("unchecked")
    StructSlice<T> newPrototype() {
        return immutable
                ? new RecordSlice<>(this, StructSlice.NIL, 0, 0, 0)
                : (StructSlice<T>) Clones.instantiate(ClassSlice.class, this);
    }

    @Override
    boolean isComparable() {
        return shape().comparable;
    }

    @Override
    boolean equal(T a, T b) {
        return routine(Job.DIFFERENCES).integer(a, b) == 0;
    }

    @Override
    int hash(T value) {
        return routine(Job.HASH).integer(null, value);
    }

    @SuppressWarnings("unchecked")
    private T unchecked(Object value) {
        return (T) value;
    }
}
