// The reply should be written into the caller's buffer, but the appends start at its end and the caller reads zeros.

package main

import "fmt"

func reply(dst []byte, code byte, body []byte) int {
	need := 1 + len(body)
	if need > len(dst) {
		return 0
	}
	w := dst
	w = append(w, code)    // want: DiscardedAppend
	w = append(w, body...) // want: DiscardedAppend
	return need
}

func main() {
	buf := make([]byte, 8)
	n := reply(buf, 6, []byte{1, 2, 3})
	fmt.Println(n, buf[:n])
}
