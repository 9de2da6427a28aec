module app {
    requires dev.goslice;
}
