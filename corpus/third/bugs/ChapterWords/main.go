// Words should count towards the current chapter, but adding a note moves the entries and the pointer is not refreshed.

package main

import "fmt"

type entry struct{ words int }

var entries []entry

func main() {
	var chapter *entry
	for _, token := range []string{"chapter", "word", "note", "word", "word"} {
		switch token {
		case "chapter":
			entries = append(entries, entry{})
			chapter = &entries[len(entries)-1]
		case "note":
			entries = append(entries, entry{}) // want: StaleAlias
		default:
			chapter.words++ // want: StaleAlias
		}
	}
	fmt.Println(len(entries), entries[0].words)
}
