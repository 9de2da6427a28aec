// The cache should hold one barcode per product, but every entry is a view of the same scratch buffer.

package main

import "fmt"

var scratch = make([]byte, 32)
var cache = map[string][]byte{}

func encode(dst []byte, product string) []byte {
	return append(append(append(dst, '*'), product...), '*') // want: StaleAppend
}

func remember(product string) {
	cache[product] = encode(scratch[:0], product) // want: StaleAppend
}

func main() {
	remember("tea")
	remember("jam") // want: StaleAppend
	fmt.Println(string(cache["tea"]), string(cache["jam"]))
}
