// Package inputs reads the sample programs' inputs, as Inputs.java does.
package inputs

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"testing"
)

// Small is a few lines.
func Small(sample string) []byte {
	return must(os.ReadFile("samples/inputs/" + sample + ".txt"))
}

// Large is some hundreds of kilobytes.
func Large(sample string) []byte {
	packed := must(os.ReadFile("samples/src/test/resources/ports/" + sample + ".large.gz"))
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))))
}

// Time times a sample program on both.
func Time(b *testing.B, sample string, run func([]byte, *bytes.Buffer) error) {
	for size, input := range map[string][]byte{"small": Small(sample), "large": Large(sample)} {
		b.Run(size, func(b *testing.B) {
			for b.Loop() {
				if err := run(input, new(bytes.Buffer)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
