// The helper's result is ignored because its four bytes land in the four-byte array that is returned.

package main

import "fmt"

func appendCode(dst []byte, n int) []byte {
	return append(dst, byte(n/1000%10), byte(n/100%10), byte(n/10%10), byte(n%10))
}

func dials(n int) [4]byte {
	var code [4]byte
	appendCode(code[:0], n)
	return code
}

func main() {
	fmt.Println(dials(4072))
}
