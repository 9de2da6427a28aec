// Only the log line should be shortened, but the dots are written into the body that is then sent.

package main

import "fmt"

func trace(body []byte) {
	if len(body) > 8 {
		body = append(body[:5], "..."...) // want: StaleAppend
	}
	fmt.Println("trace", string(body))
}

func main() {
	body := []byte("amount=12500")
	trace(body) // want: StaleAppend
	fmt.Println("send", string(body))
}
