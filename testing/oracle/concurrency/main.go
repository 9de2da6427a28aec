// Concurrency records how channels, locks, atomics, timers and errors behave, and how programs that misuse them end.
//
// A line holds the name of a case and its outcome, quoted as in Go. Every case has one outcome under any schedule.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var out bytes.Buffer

// record notes what each step gives, or why it panics.
func record(name string, steps ...func() any) {
	var outcomes []string
	for _, step := range steps {
		outcomes = append(outcomes, attempt(step))
	}
	fmt.Fprintf(&out, "%s\t%+q\n", name, strings.Join(outcomes, "; "))
}

func attempt(step func() any) (outcome string) {
	defer func() {
		if value := recover(); value != nil {
			_, isError := value.(error)
			outcome = fmt.Sprint("panic ", isError, " ", value)
		}
	}()
	return fmt.Sprint(step())
}

func do(action func()) func() any {
	return func() any {
		action()
		return "done"
	}
}

func all(values ...any) any { return values }

func save(name string) {
	if err := os.WriteFile(filepath.Join(os.Args[1], "dsl-runtime/src/test/resources/values", name), out.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
	out.Reset()
}

func main() {
	for _, each := range endings {
		if each.name == os.Args[1] {
			each.run()
			return
		}
	}
	recordChannels()
	recordLocks()
	recordAtomics()
	recordTimers()
	save("concurrency.tsv")
	recordErrors()
	recordMethods()
	recordDeepEqual()
	recordSearches()
	save("interfaces.tsv")
	for _, each := range endings {
		var stdout, stderr strings.Builder
		child := exec.Command(os.Args[0], each.name)
		child.Stdout, child.Stderr = &stdout, &stderr
		if err := child.Run(); child.ProcessState == nil {
			log.Fatal(err)
		}
		headline, _, _ := strings.Cut(stderr.String(), "\n")
		fmt.Fprintf(&out, "%s\t%d\t%s\t%s\n", each.name, child.ProcessState.ExitCode(), stdout.String(), headline)
	}
	save("goroutine-endings.tsv")
}
