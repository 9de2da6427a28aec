// Packages records short scenes with the functions that random calls do not suit: those that wait, touch the process or
// take callbacks. It keeps only what is the same in every run.
//
// A line holds a scene's name, a tab, and one thing that the scene said, quoted.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
)

var (
	out   *os.File
	scene string
)

func main() {
	var err error
	out, err = os.Create(filepath.Join(os.Args[1], "dsl-runtime/src/test/resources/values/packages.tsv"))
	check(err)
	for _, each := range []struct {
		name string
		play func()
	}{
		{"arrays", arrays}, {"atomics", atomics}, {"goroutines", goroutines}, {"sorting", sorting}, {"clocks", clocks},
		{"pipes", pipes}, {"printing", printing}, {"scanning", scanning}, {"logging", logging},
		{"environment", environment}, {"files", files},
		// This one ends the program.
		{"tests", tests},
	} {
		scene = each.name
		each.play()
	}
}

func say(operands ...any) {
	_, err := fmt.Fprintf(out, "%s\t%+q\n", scene, fmt.Sprintln(operands...))
	check(err)
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
