/** Go's slices, strings and maps, with Go's aliasing and capacities. */
module dev.goslice {
    requires static org.jspecify;

    exports dev.goslice;
    exports dev.goslice.testing;
    exports dev.goslice.io.fs;
    exports dev.goslice.os;
    exports dev.goslice.log;
    exports dev.goslice.encoding.binary;
    exports dev.goslice.cmp;
    exports dev.goslice.math.bits;
    exports dev.goslice.math;
    exports dev.goslice.bufio;
    exports dev.goslice.io;
    exports dev.goslice.reflect;
    exports dev.goslice.runtime;
    exports dev.goslice.sort;
    exports dev.goslice.sync;
    exports dev.goslice.sync.atomic;
    exports dev.goslice.time;
}
