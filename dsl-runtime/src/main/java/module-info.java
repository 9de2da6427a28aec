/** Go's slices, strings and maps, with Go's aliasing and capacities. */
module dev.goslice {
    requires static org.jspecify;

    exports dev.goslice;
    exports dev.goslice.io;
}
