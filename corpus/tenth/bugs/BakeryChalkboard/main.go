// The notice should wrap into three different lines, but each new line is written over the lines already stored.

package main

import "fmt"

type board struct {
	lines [][]byte
	line  []byte
}

func (b *board) breakLine() {
	b.lines = append(b.lines, b.line) // want: StaleAppend
	b.line = b.line[:0]
}

func (b *board) write(word string, width int) {
	if len(b.line)+len(word) > width {
		b.breakLine() // want: StaleAppend
	}
	b.line = append(b.line, word...) // want: StaleAppend
	b.line = append(b.line, ' ')     // want: StaleAppend
}

func main() {
	b := &board{line: make([]byte, 0, 16)}
	for _, word := range []string{"fresh", "rye", "and", "spelt", "buns", "today"} {
		b.write(word, 10) // want: StaleAppend
	}
	b.breakLine()
	for _, line := range b.lines {
		fmt.Printf("%q\n", line)
	}
}
