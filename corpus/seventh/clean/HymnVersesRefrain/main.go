// The verses are cut with their capacity capped, so adding the refrain to one cannot reach the next.

package main

import "fmt"

func verses(lines []string, size int) [][]string {
	var out [][]string
	for size < len(lines) {
		out = append(out, lines[:size:size])
		lines = lines[size:]
	}
	return append(out, lines[:len(lines):len(lines)])
}

func main() {
	for _, verse := range verses([]string{"a", "b", "c", "d", "e"}, 2) {
		verse = append(verse, "refrain")
		fmt.Println(verse)
	}
}
