// A pass with the right check byte should be accepted, but appending the secret to its body overwrites the check byte.

package main

import "fmt"

func digest(body []byte, secret byte) byte {
	sum := 0
	for _, b := range append(body, secret) { // want: StaleAppend
		sum = (sum*31 + int(b)) % 251
	}
	return byte(sum)
}

func valid(pass []byte, secret byte) bool {
	n := len(pass) - 1
	want := digest(pass[:n], secret) // want: StaleAppend
	return pass[n] == want
}

func main() {
	check := digest([]byte{4, 9, 2}, 77)
	fmt.Println(valid([]byte{4, 9, 2, check}, 77))
}
