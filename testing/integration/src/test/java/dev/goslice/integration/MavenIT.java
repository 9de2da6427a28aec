package dev.goslice.integration;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MavenIT {
    private static final Path RUNTIME = Setup.published("goslice-runtime", ".jar");
    private static final String LOMBOK = coordinates("org.projectlombok", "lombok", "1.18.48");

    /** Saves downloading Maven's plugins again into the scratch repository. */
    static final String SETTINGS = """
            <settings><profiles><profile>
              <activation><activeByDefault>true</activeByDefault></activation>
              <repositories><repository>%1$s</repository></repositories>
              <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
            </profile></profiles></settings>
            """.formatted("<id>home</id><url>file://${user.home}/.m2/repository</url>"
            + "<releases><checksumPolicy>ignore</checksumPolicy></releases>");

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Setup.JDKS)
    void aFindingCrossesTwoModules(Path jdk) throws Exception {
        String modules = "<packaging>pom</packaging><modules><module>lib</module><module>app</module></modules>";
        Project project = project(jdk, "two-modules", modules + Setup.documented("Maven"))
                .write("lib/pom.xml", module("lib", ""))
                .write(
                        "app/pom.xml",
                        module(
                                "app",
                                "<dependencies><dependency>" + coordinates("example", "lib", "1")
                                        + "</dependency></dependencies>"));
        // Maven gives the second module a folder of classes in the first case, and a jar in the other.
        maven(project, "compile").succeeded().reported("Trip.java:12 StaleAppend");
        project.run("rm -r app/target").succeeded();
        maven(project, "package").succeeded().reported("Trip.java:12 StaleAppend");
    }

    @ParameterizedTest
    @MethodSource(Setup.JDKS)
    void aNamedModuleIsCheckedAndGetsGosCapacities(Path jdk) throws Exception {
        Project project = project(jdk, "jpms", Setup.documented("Maven"));
        maven(project, "compile").succeeded().reported("Escape.java:12 DiscardedAppend");
        assertEquals(
                "8\n",
                project.run("java -p \"$1\":target/classes -m app/app.Escape", RUNTIME)
                        .all());
    }

    @ParameterizedTest
    @MethodSource(Setup.JDKS)
    void worksBesideLombokInEitherOrder(Path jdk) throws Exception {
        String setUp = Setup.documented("Maven")
                .replace("</dependencies>", "<dependency>" + LOMBOK + "</dependency></dependencies>");
        String path = "<path>" + LOMBOK + "</path>";
        for (String ordered :
                List.of(setUp.replace("<path>", path + "<path>"), setUp.replace("</path>", "</path>" + path))) {
            Project project = project(jdk, "lombok", ordered);
            maven(project, "compile").succeeded().reported("Order.java:19 StaleAppend");
            assertEquals(
                    "[tea milk] [tea milk]\n",
                    project.run("java -cp \"$1\":target/classes app.Order; rm -r target", RUNTIME)
                            .all());
        }
    }

    @ParameterizedTest
    @MethodSource(Setup.JDKS)
    void anErrorFailsTheNextBuildToo(Path jdk) throws Exception {
        String asError = "<compilerArgs><arg>-Agoslice.DiscardedAppend=error</arg></compilerArgs></configuration>";
        Project project = project(jdk, "gradle", Setup.documented("Maven").replace("</configuration>", asError));
        maven(project, "compile").exitedWith(1).mentioned("[DiscardedAppend]");
        maven(project, "compile").exitedWith(1).mentioned("[DiscardedAppend]");
    }

    @ParameterizedTest
    @MethodSource(Setup.JDKS)
    void findingsSurviveACompilerPluginThatHidesWarnings(Path jdk) throws Exception {
        String setUp = Setup.documented("Maven").replaceFirst("(plugin</artifactId>\\s*<version>)[^<]+", "$13.10.1");
        maven(project(jdk, "gradle", setUp), "compile")
                .succeeded()
                .mentioned("3.10.1:compile")
                .reported("Escape.java:12 DiscardedAppend");
    }

    @Test
    void theEclipseCompilerGetsOneNote() throws Exception {
        Project project = project(Setup.jdks().get(0), "trap", "");
        maven(
                        project,
                        "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy"
                                + " -Dartifact=org.eclipse.jdt:ecj:3.40.0 -DoutputDirectory=.")
                .succeeded();
        String output = project.run(
                        "java -jar ecj-*.jar -17 -cp \"$1\" -processorpath \"$2\" -d out Trap.java",
                        RUNTIME,
                        Setup.published("goslice-checker", ".jar"))
                .succeeded()
                .all();
        assertEquals(1, output.lines().filter(line -> line.contains("goslice")).count(), output);
        project.run("test -f out/Trap.class").succeeded();
    }

    private Project project(Path jdk, String fixture, String body) throws IOException {
        String pom = """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  %s
                  <properties><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding></properties>
                  %s
                </project>
                """.formatted(coordinates("example", "consumer", "1"), body);
        return new Project(folder, jdk).with(fixture).write("pom.xml", pom).write("settings.xml", SETTINGS);
    }

    private static String module(String name, String body) {
        return "<project><modelVersion>4.0.0</modelVersion><parent>%s</parent><artifactId>%s</artifactId>%s</project>"
                .formatted(coordinates("example", "consumer", "1"), name, body);
    }

    private static String coordinates(String group, String artifact, String version) {
        return "<groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>"
                .formatted(group, artifact, version);
    }

    private static Project.Result maven(Project project, String goals) throws Exception {
        return project.run(
                "MAVEN_OPTS=-XX:TieredStopAtLevel=1 mvn -B -ntp -gs settings.xml -Dmaven.repo.local=\"$1\" " + goals,
                Setup.REPOSITORY);
    }
}
