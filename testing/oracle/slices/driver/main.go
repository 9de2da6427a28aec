// Command driver writes scripts of random operations, builds the machine that runs them with each toolchain, and
// stores what it prints. Toolchains that print the same share one file, and index.txt says which.
package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"
)

var minors = []int{8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26}

func main() {
	output := os.Args[1]
	check(os.RemoveAll(output))
	check(os.MkdirAll(output, 0o755))
	work := must(os.MkdirTemp("", "goslice"))
	defer os.RemoveAll(work)
	check(os.CopyFS(work, os.DirFS("machine")))
	typed := must(os.Create(filepath.Join(work, "typed.go")))
	check(template.Must(template.ParseFiles("machine/typed.go.template")).Execute(typed, elements))
	check(typed.Close())

	scripts := allScripts()
	for _, s := range scripts {
		store(filepath.Join(output, s.name+".gz"), []byte(s.text))
	}
	var index strings.Builder
	fileOf := map[string]string{}
	for _, arch := range []string{"amd64", "386"} {
		for _, minor := range minors {
			machine := build(work, minor, arch)
			for _, s := range scripts {
				if minor < s.since {
					continue
				}
				run := exec.Command(machine)
				run.Stdin, run.Stderr = strings.NewReader(s.text), os.Stderr
				printed := must(run.Output())
				if fileOf[string(printed)] == "" {
					fileOf[string(printed)] = fmt.Sprintf("%s-1.%d-%s.gz", s.name, minor, arch)
					store(filepath.Join(output, fileOf[string(printed)]), printed)
				}
				fmt.Fprintf(&index, "1.%d %s %s.gz %s\n", minor, arch, s.name, fileOf[string(printed)])
			}
		}
	}
	check(os.WriteFile(filepath.Join(output, "index.txt"), []byte(index.String()), 0o644))
}

func build(work string, minor int, arch string) string {
	log.Printf("Go 1.%d on %s", minor, arch)
	files := []string{"main.go", "types.go", "typed.go"}
	if minor >= 21 {
		files = append(files, "slices.go")
	}
	if minor >= 23 {
		files = append(files, "sequences.go", "maps.go")
	}
	arguments := []string{fmt.Sprintf("1.%d", minor), "build", "-o", "machine"}
	// Go 1.8 would apply the flag to its own runtime, which then crashes.
	if minor >= 10 {
		arguments = append(arguments, "-gcflags=-l")
	}
	command := exec.Command(must(filepath.Abs("../go")), append(arguments, files...)...)
	command.Dir, command.Stderr = work, os.Stderr
	command.Env = append(os.Environ(), "GOARCH="+arch)
	check(command.Run())
	return filepath.Join(work, "machine")
}

func store(path string, text []byte) {
	var packed bytes.Buffer
	writer := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	must(writer.Write(text))
	check(writer.Close())
	check(os.WriteFile(path, packed.Bytes(), 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
