// The keys share the prefix's spare room, but each is turned into a string before the next is built.

package main

import "fmt"

func main() {
	prefix := append(make([]byte, 0, 32), "session/"...)
	var keys []string
	for _, id := range []string{"k7", "m21", "p"} {
		key := append(prefix, id...)
		keys = append(keys, string(key))
	}
	fmt.Println(keys)
}
