// The writer reuses its buffer, but the sink copies the bytes out and keeps no view of it.

package main

import "fmt"

type sink interface {
	write(line []byte)
}

type transcript struct {
	text []byte
}

func (t *transcript) write(line []byte) {
	t.text = append(t.text, line...)
}

func countTo(n int, s sink) {
	buf := make([]byte, 0, 8)
	for i := 1; i <= n; i++ {
		buf = append(buf[:0], byte('0'+i), ';')
		s.write(buf)
	}
}

func main() {
	t := &transcript{}
	countTo(3, t)
	fmt.Println(string(t.text))
}
