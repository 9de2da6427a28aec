package dev.goslice.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.goslice.Go;
import dev.goslice.Transfer;
import dev.goslice.io.fs.PathError;
import dev.goslice.os.File;
import dev.goslice.os.Os;
import org.junit.jupiter.api.Test;

/** The values are those that Go prints for {@code port/src/test/go/nilfile}, which tries every method. */
class NilFileTest {
    private final File nil = File.orNil(null);

    @Test
    void itsMethodsReturnErrInvalid() {
        assertSame(Os.ERR_INVALID, nil.close());
        assertSame(Os.ERR_INVALID, nil.stat().err());
        assertEquals(new Transfer(0, Os.ERR_INVALID), nil.readAt(Go.bytes(), -1));
        assertEquals(new Transfer(0, Os.ERR_INVALID), nil.writeString("x"));
        assertThrows(NullPointerException.class, nil::name);
    }

    @Test
    void aClosedFileIsNotNil() {
        File closed = new File();
        assertSame(closed, File.orNil(closed));
        assertInstanceOf(PathError.class, closed.close());
    }
}
