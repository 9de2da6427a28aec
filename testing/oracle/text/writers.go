package main

import (
	"bytes"
	"fmt"
	"io"
	"reflect"
	"strings"
)

type writer interface {
	Len() int
	Cap() int
	String() string
}

var (
	builderSteps = []string{"Write text", "WriteString text", "WriteString short", "WriteByte byte", "WriteRune rune",
		"WriteRune rune", "Grow size", "Reset"}
	bufferSteps = append([]string{"Bytes", "Next size", "Peek size", "Truncate size", "Read text", "ReadByte",
		"ReadRune", "ReadRune", "UnreadByte", "UnreadRune", "ReadBytes byte", "ReadString byte", "Available",
		"AvailableBuffer", "Write text", "WriteString text", "WriteString text"}, builderSteps...)
)

// recordWriters records runs of calls on a Builder or Buffer, each run after a line that makes one.
func recordWriters(out io.Writer) {
	for range 120 {
		fmt.Fprintln(out, "NewBuilder\t=>")
		recordRun(out, new(strings.Builder), builderSteps)
		fmt.Fprintln(out, "NewBuffer\tnil\t=>")
		recordRun(out, new(bytes.Buffer), bufferSteps)
		start := convert(text(), reflect.TypeFor[[]byte]())
		fmt.Fprintf(out, "NewBuffer\t%s\t=>\n", show(start, nil))
		recordRun(out, bytes.NewBuffer(start.Bytes()), bufferSteps)
	}
}

// recordRun ends each line with the writer's state, and with what the slice returned last now holds.
func recordRun(out io.Writer, w writer, steps []string) {
	var held []byte
	for range 40 {
		name, kinds, _ := strings.Cut(pick(steps...), " ")
		method := reflect.ValueOf(w).MethodByName(name)
		if results := call(out, name, method, generate(kinds)); len(results) > 0 && results[0].Kind() == reflect.Slice {
			held = results[0].Bytes()
		}
		fmt.Fprintf(out, "\t%d\t%d\t%s\t%s\n", w.Len(), w.Cap(), escape(w.String()), escape(string(held)))
	}
}
