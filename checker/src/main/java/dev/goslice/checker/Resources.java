package dev.goslice.checker;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The files that lie beside compiled classes. */
interface Resources {
    /** The content of the file for a class, such as {@code a.B} and {@code .goslice}, or null if there is none. */
    byte @Nullable [] read(String binaryName, String extension) throws IOException;

    static String path(String binaryName, String extension) {
        return binaryName.replace('.', '/') + extension;
    }
}
