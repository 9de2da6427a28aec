// The unread rest is moved to the front of the buffer only after the finished line has been printed.

package main

import (
	"bytes"
	"fmt"
)

type splitter struct{ buf []byte }

func (s *splitter) feed(chunk string) {
	s.buf = append(s.buf, chunk...)
	for {
		i := bytes.IndexByte(s.buf, ';')
		if i < 0 {
			return
		}
		line := s.buf[:i]
		fmt.Println(string(line))
		s.buf = append(s.buf[:0], s.buf[i+1:]...)
	}
}

func main() {
	s := &splitter{}
	s.feed("up;do")
	s.feed("wn;left;")
}
