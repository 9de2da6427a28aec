// Two appends start from the same headers, under conditions that cannot both hold.

package main

import (
	"fmt"
	"slices"
)

func respond(moved bool) []string {
	headers := append(make([]string, 0, 4), "date", "server")
	var redirect []string
	var content []string
	if moved {
		redirect = append(headers, "location")
	}
	fmt.Println("common", len(headers))
	if !moved {
		content = append(headers, "length")
	}
	return slices.Concat(redirect, content)
}

func main() {
	fmt.Println(respond(true))
	fmt.Println(respond(false))
}
