// Siblings share the path's spare room, but each leaf keeps only a string made from it.

package main

import "fmt"

type section struct {
	title string
	parts []*section
}

func walk(s *section, path []byte, leaves *[]string) {
	path = append(append(path, '/'), s.title...)
	if len(s.parts) == 0 {
		*leaves = append(*leaves, string(path))
	}
	for _, part := range s.parts {
		walk(part, path, leaves)
	}
}

func main() {
	var leaves []string
	walk(&section{"book", []*section{{title: "one"}, {title: "two"}}}, make([]byte, 0, 64), &leaves)
	for _, leaf := range leaves {
		fmt.Println(leaf)
	}
}
