package main

import "fmt"

// with returns a path that is one step longer.
func with(path []string, step string) []string {
	return append(path, step)
}

func main() {
	home := with(with(with(nil, "usr"), "local"), "share")
	docs := with(home, "doc")
	pages := with(home, "man")
	fmt.Println(docs, pages)
}
