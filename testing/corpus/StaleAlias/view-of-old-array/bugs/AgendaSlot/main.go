// The break should be put second on the agenda, but the tail was cut before the append moved the array and is written in vain.

package main

import "fmt"

func insert[T any](items []T, at int, item T) []T {
	tail := items[at:]
	items = append(items, item) // want: StaleAlias
	copy(items[at+1:], tail)
	tail[0] = item // want: StaleAlias
	return items
}

func main() {
	fmt.Println(insert([]string{"hello", "budget", "close"}, 1, "break"))
}
