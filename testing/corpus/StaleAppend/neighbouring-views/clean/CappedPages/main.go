// Every page is cut with its capacity equal to its length, so adding a footer copies it.

package main

import "fmt"

func pages(lines []string, size int) [][]string {
	var all [][]string
	for at := 0; at < len(lines); at += size {
		end := min(at+size, len(lines))
		all = append(all, lines[at:end:end])
	}
	return all
}

func main() {
	lines := []string{"a", "b", "c", "d", "e"}
	for _, page := range pages(lines, 2) {
		fmt.Println(append(page, "--"))
	}
	fmt.Println(lines)
}
