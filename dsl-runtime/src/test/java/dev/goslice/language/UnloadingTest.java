package dev.goslice.language;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.*;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A host that drops a plug-in gets its class loader back, whether the plug-in bundles the library or shares it. */
class UnloadingTest {
    @Test
    void noLoaderStaysAlive() throws IOException, InterruptedException {
        // The JDK holds method handles softly, so the host is a JVM that clears soft references at once.
        Process host = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:SoftRefLRUPolicyMSPerMB=0",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Host.class.getName())
                .redirectErrorStream(true)
                .start();
        assertEquals(
                "bundled freed, shared freed", new String(host.getInputStream().readAllBytes()));
        assertEquals(0, host.waitFor());
    }

    static final class Host {
        public static void main(String[] args) throws Exception {
            URL library = Go.class.getProtectionDomain().getCodeSource().getLocation();
            URL plugIn = Host.class.getProtectionDomain().getCodeSource().getLocation();
            try (URLClassLoader shared = new URLClassLoader(new URL[] {library}, null)) {
                System.out.print(
                        "bundled " + fate(use(null, library, plugIn)) + ", shared " + fate(use(shared, plugIn)));
            }
        }

        private static WeakReference<ClassLoader> use(ClassLoader parent, URL... classPath) throws Exception {
            try (URLClassLoader loader = new URLClassLoader(classPath, parent)) {
                ((Runnable) loader.loadClass(PlugIn.class.getName())
                                .getConstructor()
                                .newInstance())
                        .run();
                return new WeakReference<>(loader);
            }
        }

        private static String fate(WeakReference<ClassLoader> loader) throws InterruptedException {
            for (int i = 0; i < 50 && !loader.refersTo(null); i++) {
                System.gc();
                Thread.sleep(10);
            }
            return loader.refersTo(null) ? "freed" : "leaked";
        }
    }

    /** Reaches every cache that the library keeps by class or by thread. */
    public static final class PlugIn implements Runnable {
        @Override
        public void run() {
            Declared.Tree tree = append(nil(struct(Declared.Tree.class)), new Declared.Tree())
                    .get(0);
            GoMap<Object, Long> seen = makeMap(ANY, INT);
            List<Object> keys = List.of(
                    1.5,
                    'x',
                    "s",
                    List.of(1),
                    Thread.State.NEW,
                    tree,
                    new Declared.Size(1, 2),
                    new Pair<>(1, tree),
                    box(new Declared.Money(1)),
                    orTypedNil(null, Declared.Point.class));
            Defer defer = new Defer();
            defer.add(() -> seen.set(Fmt.sprint(recover()), 0));
            for (Object key : keys) {
                seen.add(key, len(Fmt.sprintf("%v %T", key, orNull(key))));
            }
            makeMap(struct(Declared.Point.class), INT).add(new Declared.Point(1, 2), 1);
            make(struct(Pair.class, INT, struct(Declared.Point.class)), 1).get(0);
            defer.caught(new ArithmeticException());
            defer.run();
        }
    }
}
