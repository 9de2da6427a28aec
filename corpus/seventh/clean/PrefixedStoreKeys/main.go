// The keys are built in the prefix's spare room, but the map keeps each as a string.

package main

import "fmt"

type store struct {
	prefix []byte
	data   map[string]int
}

func (s *store) key(name string) []byte {
	return append(s.prefix, name...)
}

func (s *store) put(name string, value int) {
	s.data[string(s.key(name))] = value
}

func main() {
	s := &store{append(make([]byte, 0, 32), "bin/"...), map[string]int{}}
	s.put("nuts", 40)
	s.put("bolts", 25)
	fmt.Println(s.data)
}
