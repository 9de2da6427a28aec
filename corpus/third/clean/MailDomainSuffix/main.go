// Only the last part of the address is extended, and nothing lies beyond its end.

package main

import "fmt"

type address struct{ user, host []byte }

func parse(text []byte) address {
	i := 0
	for text[i] != '@' {
		i++
	}
	return address{text[:i], text[i+1:]}
}

func main() {
	a := parse([]byte("postmaster@intranet"))
	qualified := append(a.host, ".test"...)
	fmt.Println(string(a.user), string(a.host), string(qualified))
}
