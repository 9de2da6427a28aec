// The scene should remember the names in scope where it was defined, but a later declaration turns punch into judy.

package main

import "fmt"

type script struct {
	names  []string
	marks  []int
	scenes map[string][]string
}

func (s *script) step(op, name string) {
	switch op {
	case "begin":
		s.marks = append(s.marks, len(s.names))
	case "let":
		s.names = append(s.names, name) // want: StaleAppend
	case "scene":
		s.scenes[name] = s.names // want: StaleAppend
	case "end":
		top := len(s.marks) - 1
		s.names = s.names[:s.marks[top]]
		s.marks = s.marks[:top]
	}
}

func main() {
	s := &script{scenes: map[string][]string{}}
	s.step("let", "booth")
	s.step("begin", "")
	s.step("let", "punch")
	s.step("scene", "opening")
	s.step("end", "")
	s.step("let", "judy") // want: StaleAppend
	fmt.Println(s.scenes["opening"])
}
