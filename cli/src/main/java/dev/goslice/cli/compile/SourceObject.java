package dev.goslice.cli.compile;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** Source text in memory, as javac takes it. */
class SourceObject extends SimpleJavaFileObject {
    private final String code;

    SourceObject(URI uri, String code) {
        super(uri, Kind.SOURCE);
        this.code = code;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return code;
    }

    /** As with {@code java File.java}, a public class need not be named after its file. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return simpleName.endsWith("-info") ? super.isNameCompatible(simpleName, kind) : kind == Kind.SOURCE;
    }
}
