// Values records how Go's arrays behave, which keys its maps take, and what a loop sees of a map that it changes.
package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
)

func main() {
	folder := filepath.Join(os.Args[1], "dsl-runtime/src/test/resources/values")
	check(os.MkdirAll(folder, 0o755))
	for name, record := range map[string]func(io.Writer){"arrays": recordArrays, "keys": recordKeys, "loops": recordLoops} {
		var text bytes.Buffer
		record(&text)
		check(os.WriteFile(filepath.Join(folder, name+".tsv"), text.Bytes(), 0o644))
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
