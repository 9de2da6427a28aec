package dev.goslice.language;

import static dev.goslice.Go.*;

import dev.goslice.*;
import org.jspecify.annotations.Nullable;

/** The types that testing/oracle/language declares, written as a translation writes them. */
final class Declared {
    static final SpecializedType<Byte, ByteSlice> LEVEL = named(UINT8, "main.level");
    static final GoType<GoString> WORD = named(GO_STRING, "main.word");
    static final GoType<LongSlice> LIST = named(Go.<Long, LongSlice>sliceType(INT), "main.list");
    static final GoType<ByteArray> DIGEST = named(ByteArray.type(BYTE, 2), "main.digest");

    private Declared() {}

    static final class Color extends Boxed<Long> implements Fmt.Stringer {
        static final SpecializedType<Long, LongSlice> TYPE = named(INT, "main.color", Color::new);

        Color(long value) {
            super(TYPE, value);
        }

        @Override
        public GoString string() {
            return Fmt.sprint("color", value);
        }
    }

    static final class ColorPointer extends Boxed<Ptr<Long>> implements Fmt.Stringer {
        static final GoType<Ptr<Long>> TYPE = named(ptrType(Color.TYPE), "*main.color", ColorPointer::new);

        ColorPointer(Ptr<Long> value) {
            super(TYPE, value);
        }

        @Override
        public GoString string() {
            return new Color(value.get()).string();
        }
    }

    @GoName("main.point")
    static final class Point {
        @WordSized
        public long x;

        @WordSized
        long y;

        Point(long x, long y) {
            this.x = x;
            this.y = y;
        }
    }

    @GoName("main.money")
    static final class Money implements Fmt.Stringer {
        long cents;

        Money(long cents) {
            this.cents = cents;
        }

        @Override
        public GoString string() {
            return Fmt.sprint("$", cents);
        }

        static final class ByValue extends Boxed<Money> implements Fmt.Stringer {
            ByValue(Money value) {
                super(struct(Money.class), value);
            }

            @Override
            public GoString string() {
                return value.string();
            }
        }
    }

    @GoName("main.failure")
    static final class Failure implements GoError {
        @WordSized
        long code;

        Failure(long code) {
            this.code = code;
        }

        @Override
        public GoString error() {
            return Fmt.sprint("failure ", code);
        }
    }

    @GoName("main.size")
    record Size(
            @GoName("W") @WordSized long w, @As(Color.class) long tint) {}

    @GoName("main.tagged")
    record Tagged(
            @WordSized long n, @GoName("Tag") @Nullable Object tag) {}

    @GoName("main.narrow")
    static final class Narrow {
        public @Int8 int a;
        public @Uint8 int b;
        public @Int16 int c;
        public @Uint16 int d;
        public @Uint32 long e;
        public @Unsigned long f;

        @GoName("_")
        int padding;
    }

    @GoName("main.tree")
    static final class Tree {
        public @As(Color.class) long tint;

        @As(Color.class)
        long hidden;

        public Money price = new Money(0);
        public ByteArray sum = ByteArray.zero(2);
        public StructSlice<Tree> kids = nil(struct(Tree.class));
        public GoMap<GoString, Long> index = nilMap(GO_STRING, Color.TYPE);
        public @Pointer @Nullable Tree next;
        public @Nullable Ptr<Long> count;
        public @Nullable GoError err;
    }
}
