// The line buffer is rewound when its bytes were copied or dropped, and replaced when it was handed over.

package main

import "fmt"

type reader struct {
	line     []byte
	replies  [][]byte
	events   []string
	overruns []int
}

func (r *reader) feed(chunk []byte) {
	for i := range chunk {
		c := chunk[i]
		switch c {
		case '\r':
			continue
		case '\b':
			if len(r.line) > 0 {
				r.line = r.line[:len(r.line)-1]
			}
		case '\n':
			if len(r.line) == 0 {
				continue
			}
			if len(r.line) > 10 {
				r.overruns = append(r.overruns, len(r.line))
			} else if r.line[0] == '+' {
				r.events = append(r.events, string(r.line[1:]))
			} else {
				r.replies = append(r.replies, r.line)
				r.line = make([]byte, 0, 32)
			}
			r.line = r.line[:0]
		default:
			r.line = append(r.line, c)
		}
	}
}

func main() {
	r := &reader{line: make([]byte, 0, 32)}
	for _, chunk := range []string{"OK\r\n+RI", "NG\r\nBUSX\bY\n", "###########\nERROR\n"} {
		r.feed([]byte(chunk))
	}
	for _, reply := range r.replies {
		fmt.Println(string(reply))
	}
	fmt.Println(r.events, r.overruns)
}
