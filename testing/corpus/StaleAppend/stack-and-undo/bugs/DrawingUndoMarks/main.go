// A bookmark should restore the strokes it saw, but drawing after an undo overwrites its last one.

package main

import (
	"fmt"
	"slices"
)

type sketch struct {
	strokes []string
	marks   map[string][]string
	errors  []string
}

func (s *sketch) apply(verb string, operand string) bool {
	switch verb {
	case "draw":
		if operand == "" {
			s.errors = append(s.errors, "nothing to draw")
			return false
		}
		s.strokes = append(s.strokes, operand) // want: StaleAppend
	case "undo":
		if len(s.strokes) == 0 {
			return false
		}
		s.strokes = s.strokes[:len(s.strokes)-1]
	case "mark":
		s.marks[operand] = s.strokes
	case "restore":
		saved := s.marks[operand]
		if saved == nil {
			s.errors = append(s.errors, "no mark "+operand)
			return false
		}
		s.strokes = slices.Clone(saved)
	default:
		s.errors = append(s.errors, "unknown "+verb)
		return false
	}
	return true
}

func main() {
	s := &sketch{marks: map[string][]string{}}
	verbs := []string{"draw", "draw", "mark", "undo", "blur", "draw", "restore"}
	operands := []string{"wall", "roof", "house", "", "", "dome", "house"}
	for i := range verbs {
		s.apply(verbs[i], operands[i]) // want: StaleAppend
	}
	fmt.Println(s.strokes, s.errors)
}
