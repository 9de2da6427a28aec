// Text records what Go's string, byte, number, formatting, stream and file functions return for seeded random arguments.
//
// A line holds a function's name, its arguments, "=>" and its results, parted by tabs; notation.go gives their form.
package main

import (
	"compress/gzip"
	"io"
	"log"
	"os"
	"path/filepath"
)

func main() {
	folder := filepath.Join(os.Args[1], "dsl-runtime/src/test/resources/text")
	check(os.MkdirAll(folder, 0o755))
	for _, recording := range []struct {
		name   string
		record func(io.Writer)
	}{
		{"strings", recordStrings},
		{"bytes", recordBytes},
		{"utf8", recordUtf8},
		{"unicode", recordUnicode},
		{"strconv", recordStrconv},
		{"operators", recordOperators},
		{"writers", recordWriters},
		{"fmt", recordFmt},
		{"bits", recordBits},
		{"gomath", recordMath},
		{"cmp", recordCmp},
		{"binary", recordBinary},
		{"fixed", recordFixed},
		{"streams", recordStreams},
		{"files", recordFiles},
	} {
		random = newRandom()
		file, err := os.Create(filepath.Join(folder, recording.name+".tsv.gz"))
		check(err)
		packed := gzip.NewWriter(file)
		recording.record(packed)
		check(packed.Close())
		check(file.Close())
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
