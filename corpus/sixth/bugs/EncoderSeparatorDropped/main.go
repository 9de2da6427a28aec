// Fields should be separated by commas, but the result of the helper that adds one is ignored.

package main

import "fmt"

type encoder struct {
	out    []byte
	fields int
}

func (e *encoder) separate(dst []byte) []byte {
	if e.fields == 0 {
		return dst
	}
	return append(dst, ',')
}

func (e *encoder) field(text string) {
	e.separate(e.out) // want: DiscardedAppend
	e.out = append(e.out, text...)
	e.fields++
}

func (e *encoder) finish() string {
	line := string(e.out)
	e.out = e.out[:0]
	e.fields = 0
	return line
}

func main() {
	e := &encoder{}
	for _, text := range []string{"id", "name", "age"} {
		e.field(text)
	}
	fmt.Println(e.finish())
}
