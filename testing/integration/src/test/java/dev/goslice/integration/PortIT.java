package dev.goslice.integration;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Porting and checking Go code with the command from the archive. */
class PortIT {
    private static final Path JDK = Setup.jdks().get(0);

    @TempDir
    static Path installed;

    private static String goRoot = "";

    @TempDir
    Path folder;

    private Project project;

    @BeforeAll
    static void install() throws Exception {
        Project tools = new Project(installed, JDK);
        tools.run("tar -xzf \"$1\" --strip-components=1", Setup.ARCHIVE).succeeded();
        goRoot = tools.run("\"$1\" 1.26", Setup.CHECKOUT.resolve("testing/oracle/toolchain"))
                .succeeded()
                .out()
                .strip();
    }

    @BeforeEach
    void copyTheModule() throws IOException {
        project = new Project(Files.createDirectory(folder.resolve("a module")), JDK).with("words");
    }

    /** Runs a script with go and goslice on PATH, and with no way to download a module. */
    private Project.Result run(String script) throws IOException, InterruptedException {
        return project.run(
                "export GOROOT=\"$1\" GOPROXY=off PATH=\"$1/bin:$2/bin:$PATH\"\n" + script,
                goRoot,
                installed,
                Setup.REPOSITORY);
    }

    @Test
    void aPackagesTestsRunUnderMavenAndItsBugIsReported() throws Exception {
        run("goslice port --tests --package com.acme -o java .").succeeded();
        String source = project.read("java/src/main/java/com/acme/words/Words.java");
        assertTrue(
                source.startsWith("// Copyright notice")
                        && source.contains("/** Count gives the number of words in a text, née prose. */"),
                source);

        project.write("settings.xml", MavenIT.SETTINGS);
        String test =
                "MAVEN_OPTS=-XX:TieredStopAtLevel=1 mvn -B -ntp -f java -gs settings.xml -Dmaven.repo.local=\"$3\" test";
        run(test)
                .succeeded()
                .mentioned("Tests run: 3, Failures: 0, Errors: 0, Skipped: 1")
                .mentioned("[StaleAppend]");
        project.edit("java/src/main/java/com/acme/words/Words.java", "return len(", "return 1 + len(");
        run(test).exitedWith(1).mentioned("Tests run: 3, Failures: 2").mentioned("got 4");
    }

    @Test
    void theSameCodeGivesTheSameBytesHoweverItIsSaved() throws Exception {
        run("goslice port -o first .").succeeded();
        project.write("words.go", "\uFEFF" + project.read("words.go").replace("\n", "\r\n"));
        run("goslice port -o second .; diff -r first second").succeeded();
    }

    @Test
    void whatIsNotTranslatedIsListedAndThrowsWhenReached() throws Exception {
        project.write("cmd/main.go", """
                package main

                import "fmt"

                func main() {
                \tfmt.Println("before")
                \tz := complex(1, float64(len(fmt.Sprint())))
                \tfmt.Println(z)
                }
                """);
        run("goslice port -o java ./cmd").exitedWith(1).mentioned("main.go:7: complex numbers are not translated");
        run("goslice run java/src/main/java").exitedWith(2).mentioned("before").mentioned("main.go:7");
    }

    @Test
    void tablesTooLargeForOneMethodOrOneClassGiveWhatGoGives() throws Exception {
        String floats = IntStream.range(0, 34_000).mapToObj(i -> i + ".5,\n").collect(Collectors.joining());
        String sparse = IntStream.range(0, 8_000)
                .mapToObj(i -> (i % 3 == 0 ? 2 * i + ": " : "") + (i + 70_000) + ",\n")
                .collect(Collectors.joining());
        project.write("cmd/main.go", """
                package main

                import "fmt"

                var floats = []float64{%s}
                var sparse = []int{%s}

                func main() {
                \tsum := 0
                \tfor i, each := range sparse {
                \t\tsum += i * (each + int(floats[2*i]))
                \t}
                \tfmt.Println(len(floats), cap(floats), len(sparse), cap(sparse), sum)
                }
                """.formatted(floats, sparse));
        run("go run ./cmd > expected; goslice port -o java ./cmd; goslice run java/src/main/java | diff expected -")
                .succeeded();
    }

    @Test
    void aConstantMayHaveTheNameOfAnotherPackagesType() throws Exception {
        project.write("ids/ids.go", "package ids\n\ntype ID int\n\nfunc (id ID) Next() ID { return id + 1 }\n");
        project.write("cmd/main.go", """
                package main

                import (
                \t"example.com/words/ids"
                \t"fmt"
                )

                const ID = 7

                type user struct{ id ids.ID }

                func (u user) next() ids.ID { return u.id.Next() + ID }

                func main() { fmt.Println(user{1}.next()) }
                """);
        run("go run ./cmd > expected; goslice port -o java ./cmd; goslice run java/src/main/java | diff expected -")
                .succeeded();
    }

    /** Outside a module, the go command drops the version from such an import. */
    @Test
    void aTestMayImportItsPackageByAVersionedPath() throws Exception {
        project.write("path/src/acme.example/ids/go.mod", "module acme.example/ids/v2\n");
        project.write("path/src/acme.example/ids/ids.go", "package ids\n\nfunc Next() int { return 1 }\n");
        project.write(
                "path/src/acme.example/ids/ids_test.go",
                "package ids_test\n\nimport \"acme.example/ids/v2\"\n\nvar first = ids.Next()\n");
        run("GO111MODULE=off GOPATH=\"$PWD/path\" goslice port --tests -o java acme.example/ids")
                .succeeded();
    }

    @Test
    void checkSpeaksOfTheGoEvenIfItServesHttp() throws Exception {
        project.write("serve.go", """
                package words

                import "net/http"

                func Serve(w http.ResponseWriter, r *http.Request) {
                \tparts := make([]string, len(r.URL.Path))
                \thttp.NotFound(w, r)
                \tparts = append(parts, r.Method)
                \tw.Header()["Parts"] = parts
                }
                """);
        run("goslice check ./...")
                .exitedWith(1)
                .mentioned(
                        "words.go:16: warning: [StaleAppend] this append to 'phrase' can overwrite 'Question' (line 15)")
                .mentioned("use slices.Clip(phrase)")
                .mentioned("serve.go:6: warning: [MakeThenAppend]")
                .mentioned("checked 28 lines of Go");
    }

    @Test
    void checkQuotesTheGoAndNeverItsTranslation() throws Exception {
        project.write("lines.go", """
                package words

                import (
                \t"bufio"
                \t"fmt"
                )

                type Shelf struct {
                \tRows  map[string][]string
                \tLines [][]byte
                \tItems []struct{ Count int }
                }

                func (sh *Shelf) Row(name string) []string { return append(sh.Rows["all"], name) }

                func (sh *Shelf) Read(port *bufio.Scanner, bytes int) {
                \tfor port.Scan() {
                \t\tsh.Lines = append(sh.Lines, port.Bytes()[bytes:])
                \t}
                \tfmt.Errorf("short")
                \tfor _, item := range sh.Items {
                \t\titem.Count++
                \t}
                }
                """);
        run("goslice check .")
                .exitedWith(1)
                .mentioned("pass 'sh.Rows[\"all\"]' through slices.Clip")
                .mentioned("use slices.Clone(port.Bytes()[bytes:])")
                .mentioned("[IgnoredResult] fmt.Errorf returns a new value")
                .mentioned("this write to 'Count' goes to 'item'")
                .mentioned("use the elements of 'sh.Items' in place");
    }

    @Test
    void badInputIsNamedAndNothingIsWritten() throws Exception {
        project.write("kept/pom.xml", "mine");
        run("goslice port -o kept .").exitedWith(2).mentioned("pom.xml would be overwritten");
        assertTrue(project.read("kept/pom.xml").equals("mine")
                && !Files.exists(project.folder().resolve("kept/src")));

        project.write("old/go", "#!/bin/sh\necho go1.20.1\necho /old\n");
        run("chmod +x old/go; PATH=$PWD/old:$PATH goslice port -o java .")
                .exitedWith(2)
                .mentioned("the go on PATH is go1.20.1");
        run("java=$(command -v java); PATH=$PWD/none \"$java\" -jar \"$2/lib/goslice.jar\" port -o java .")
                .exitedWith(2)
                .mentioned("no go on PATH");
        project.write("more.go", "package words\n\nimport _ \"example.org/absent\"\n");
        run("goslice port -o java .").exitedWith(2).mentioned("no required module provides package example.org/absent");
        project.write("more.go", "package words\n\nvar n int = \"text\"\n");
        run("goslice port -o java .")
                .exitedWith(2)
                .mentioned("does not compile")
                .mentioned("more.go:3");
        assertFalse(Files.exists(project.folder().resolve("java")));
    }
}
