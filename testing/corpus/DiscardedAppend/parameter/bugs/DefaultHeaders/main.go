// The request should gain a default header, but it is added to the parameter after the field was set.

package main

import (
	"fmt"
	"slices"
)

type request struct {
	headers []string
}

func newRequest(headers []string) *request {
	r := &request{headers: headers}
	if !slices.Contains(headers, "accept") {
		headers = append(headers, "accept") // want: DiscardedAppend
	}
	return r
}

func main() {
	fmt.Println(newRequest([]string{"host"}).headers)
}
