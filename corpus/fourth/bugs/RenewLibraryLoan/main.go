// The matching loan should be extended, but the new due day is written to the loop's copy.

package main

import "fmt"

type loan struct{ book, due int }

func renew(loans []loan, book int) bool {
	for _, l := range loans {
		if l.book == book {
			l.due += 14 // want: RangeCopyWrite
			return true
		}
	}
	return false
}

func main() {
	loans := []loan{{}, {book: 8}}
	ok := renew(loans, 8)
	fmt.Println(ok, loans[1].due)
}
