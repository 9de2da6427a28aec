package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

const endingVariable = "GOSLICE_ENDING"

var stackDump = regexp.MustCompile(`(?s)(\n\[signal |\n\ngoroutine ).*`)

// recordEndings runs this program again for each way to end, and writes its status and what it printed before any stack.
func recordEndings(out io.Writer) {
	for _, name := range strings.Fields("return print string error stringer named float nil twice recovered again") {
		command := exec.Command(os.Args[0])
		command.Env = append(os.Environ(), endingVariable+"="+name)
		output, _ := command.CombinedOutput()
		fmt.Fprintf(out, "%s\t%d\t%+q\n", name, command.ProcessState.ExitCode(), stackDump.ReplaceAll(output, nil))
	}
}

func end(name string) {
	defer fmt.Println("deferred")
	switch name {
	case "return":
		go time.Sleep(time.Hour)
	case "print":
		print(1, "a", true, 'x', "\xff\n")
		println(-1, uint64(math.MaxUint64), uint8(200), color(1), word("w"), (*int)(nil), []int(nil), any(nil))
		println(0.0, 1.5, 1e6, 123456789.0, 1e-7, 1e100, float32(0.1), math.Inf(1), math.Inf(-1), math.NaN())
	case "string":
		panic("two\nlines")
	case "error":
		panic(errors.New("broken"))
	case "stringer":
		panic(color(1))
	case "named":
		defer panic(word("w"))
		panic(level(200))
	case "float":
		panic(1.5)
	case "nil":
		var nothing *point
		nothing.X++
	case "twice":
		defer panic(2)
		panic(1)
	case "recovered":
		defer func() { panic(recover().(int) + 1) }()
		panic(1)
	case "again":
		defer func() { panic(recover()) }()
		panic("same")
	}
}
