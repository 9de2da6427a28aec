// Unicode writes the character tables that the runtime reads, so that no result depends on the JDK's Unicode version.
//
// The file is two arrays of big-endian int32, each after its length. The first has, for each run of characters with
// the same properties, its first character and the properties' bits. The second has, for each character with a case,
// the character, its upper, lower and title case, and the next character that folds to it.
package main

import (
	"bytes"
	"encoding/binary"
	"log"
	"os"
	"path/filepath"
	"unicode"
)

// properties are in the order of their bits in Unicode.java.
var properties = []func(rune) bool{
	unicode.IsLetter, unicode.IsUpper, unicode.IsLower, unicode.IsTitle, unicode.IsDigit, unicode.IsNumber,
	unicode.IsMark, unicode.IsPunct, unicode.IsSymbol, unicode.IsSpace, unicode.IsPrint, unicode.IsGraphic,
}

func main() {
	var runs, cases []int32
	last := int32(-1)
	for r := rune(0); r <= unicode.MaxRune; r++ {
		var bits int32
		for bit, has := range properties {
			if has(r) {
				bits |= 1 << bit
			}
		}
		if bits != last {
			runs, last = append(runs, r, bits), bits
		}
		forms := [5]rune{r, unicode.ToUpper(r), unicode.ToLower(r), unicode.ToTitle(r), unicode.SimpleFold(r)}
		if forms != [5]rune{r, r, r, r, r} {
			cases = append(cases, forms[:]...)
		}
	}
	var out bytes.Buffer
	for _, table := range [][]int32{runs, cases} {
		binary.Write(&out, binary.BigEndian, int32(len(table)))
		binary.Write(&out, binary.BigEndian, table)
	}
	path := filepath.Join(os.Args[1], "dsl-runtime/src/main/resources/dev/goslice/internal/text/unicode.bin")
	if err := os.WriteFile(path, out.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}
