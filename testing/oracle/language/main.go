// Language records what Go's integer operations, interfaces, pointers and panics do.
package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if name := os.Getenv(endingVariable); name != "" {
		end(name)
		return
	}
	folder := filepath.Join(os.Args[1], "dsl-runtime/src/test/resources/language")
	check(os.MkdirAll(folder, 0o755))
	for name, record := range map[string]func(io.Writer){
		"ints":       recordInts,
		"interfaces": recordInterfaces,
		"generics":   recordGenerics,
		"pointers":   recordPointers,
		"defers":     recordDefers,
		"endings":    recordEndings,
	} {
		var packed bytes.Buffer
		text := gzip.NewWriter(&packed)
		record(text)
		check(text.Close())
		check(os.WriteFile(filepath.Join(folder, name+".tsv.gz"), packed.Bytes(), 0o644))
	}
}

// outcome is what the operation returns, printed, or else why it panics.
func outcome(operation func() any) (printed string) {
	defer func() {
		if reason := recover(); reason != nil {
			printed = fmt.Sprint(reason)
		}
	}()
	return fmt.Sprint(operation())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
