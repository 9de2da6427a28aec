// The tape should be split into three words, but the method that stores a word works on a copy of the splitter.

package main

import "fmt"

type splitter struct {
	tape  []byte
	words []string
}

func (s splitter) emit(start, end int) {
	s.words = append(s.words, string(s.tape[start:end])) // want: DiscardedAppend
}

func (s *splitter) run() {
	start := 0
	for start < len(s.tape) {
		end := start
		for end < len(s.tape) && s.tape[end] != ' ' {
			end++
		}
		s.emit(start, end) // want: DiscardedAppend
		start = end + 1
	}
}

func main() {
	s := &splitter{tape: []byte("arriving tuesday stop")}
	s.run()
	fmt.Println(len(s.words), s.words)
}
