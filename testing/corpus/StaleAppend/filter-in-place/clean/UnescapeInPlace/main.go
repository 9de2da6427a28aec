// Each round reads at least one byte and writes exactly one, so the output never overtakes the input.

package main

import "fmt"

func unescape(text []byte) []byte {
	out := text[:0]
	for i := 0; i < len(text); i++ {
		if text[i] == '%' && i+1 < len(text) {
			i++
		}
		out = append(out, text[i])
	}
	return out
}

func main() {
	text := []byte("a%,b%%c")
	text = unescape(text)
	fmt.Println(string(text))
}
