// The row buffer is reused, and what is kept from it is one cell that points into the unchanged input.

package main

import (
	"bytes"
	"fmt"
	"strconv"
)

type scanner struct{ cells [][]byte }

func (s *scanner) split(line []byte) [][]byte {
	s.cells = s.cells[:0]
	for {
		comma := bytes.IndexByte(line, ',')
		if comma < 0 {
			s.cells = append(s.cells, line)
			return s.cells
		}
		s.cells = append(s.cells, line[:comma])
		line = line[comma+1:]
	}
}

func main() {
	s := &scanner{}
	var best []byte
	most := 0
	for _, line := range bytes.Fields([]byte("lime,14 heather,31 clover,22")) {
		row := s.split(line)
		if jars, _ := strconv.Atoi(string(row[1])); jars > most {
			best, most = row[0], jars
		}
	}
	fmt.Println(string(best), most)
}
