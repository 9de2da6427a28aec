// The key buffer is rewound for each name, but the map keeps an immutable string copy.

package main

import "fmt"

func main() {
	hits := map[string]int{}
	key := append(make([]byte, 0, 32), "hits:"...)
	stem := len(key)
	for _, page := range []string{"home", "cart", "home"} {
		key = append(key[:stem], page...)
		hits[string(key)]++
	}
	fmt.Println(hits)
}
