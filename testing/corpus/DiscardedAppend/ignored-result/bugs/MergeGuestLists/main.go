// The late guests should join the list, but every append made by the callback is lost.

package main

import "fmt"

func forEach(names []string, f func(string) []string) {
	for _, name := range names {
		f(name)
	}
}

func main() {
	guests := []string{"ann", "bob"}
	late := []string{"cy", "di"}
	forEach(late, func(name string) []string { return append(guests, name) }) // want: DiscardedAppend
	fmt.Println(guests)
}
