package dev.goslice.cli.compile;

import java.io.IOException;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Puts the stubs of the workspace's other files on the source path, where javac reads those it needs. */
final class StubFileManager extends ForwardingJavaFileManager<JavaFileManager> {
    private Surroundings surroundings = new Surroundings();

    StubFileManager(JavaFileManager libraries) {
        super(libraries);
    }

    void offer(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        return surroundings.stubsIn(packageName).stream()
                .<JavaFileObject>map(StubObject::new)
                .toList();
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof StubObject stub ? stub.className : super.inferBinaryName(location, file);
    }

    private static final class StubObject extends SourceObject {
        private final String className;

        StubObject(Surroundings.Stub stub) {
            super(stub.outline().uri(), stub.outline().stub());
            className = stub.className();
        }
    }
}
