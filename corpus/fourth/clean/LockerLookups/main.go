// The keys share the prefix's array, but each is used up by its lookup before the next is built.

package main

import "fmt"

func lookup(store map[string]int, key []byte) int {
	return store[string(key)]
}

func main() {
	store := map[string]int{"locker/a": 4, "locker/b": 6}
	prefix := append(make([]byte, 0, 32), "locker/"...)
	a := lookup(store, append(prefix, "a"...))
	b := lookup(store, append(prefix, "b"...))
	fmt.Println(a, b, string(prefix))
}
