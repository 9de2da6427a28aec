// A finished field is handed over with its array, and the next field starts from nil.

package main

import "fmt"

type scanner struct {
	field  []byte
	fields [][]byte
}

func (s *scanner) take() []byte {
	done := s.field
	s.field = nil
	return done
}

func (s *scanner) write(chunk string) {
	for i := 0; i < len(chunk); i++ {
		if chunk[i] == ',' {
			s.fields = append(s.fields, s.take())
		} else {
			s.field = append(s.field, chunk[i])
		}
	}
}

func main() {
	s := &scanner{}
	s.write("gold top,ski")
	s.write("mmed,cream,")
	for _, f := range s.fields {
		fmt.Println(string(f))
	}
}
