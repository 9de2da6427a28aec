// Each chain starts from its own literal, and the shared steps are only copied onto it.

package main

import "fmt"

func chain(shared []string, handler string) []string {
	shared = append([]string{"recover"}, shared...)
	return append(shared, handler)
}

func main() {
	shared := append(make([]string, 0, 8), "cors", "auth")
	list := chain(shared, "list")
	edit := chain(shared, "edit")
	fmt.Println(list, edit, shared)
}
