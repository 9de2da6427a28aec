// The recorder should hold every line written to it, but it keeps the writer's buffer, which is reused.

package main

import "fmt"

type sink interface {
	write(line []byte)
}

type recorder struct {
	lines [][]byte
}

func (r *recorder) write(line []byte) {
	r.lines = append(r.lines, line) // want: StaleAppend
}

func countTo(n int, s sink) {
	var buf []byte
	for i := 1; i <= n; i++ {
		buf = append(buf[:0], "n="...) // want: StaleAppend
		buf = append(buf, byte('0'+i)) // want: StaleAppend
		s.write(buf)                   // want: StaleAppend
	}
}

func main() {
	r := &recorder{}
	countTo(3, r) // want: StaleAppend
	for _, line := range r.lines {
		fmt.Println(string(line))
	}
}
