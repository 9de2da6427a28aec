// The cache clips what it stores, so callers may append to what it returns.

package main

import (
	"fmt"
	"slices"
)

type recipes struct{ cache map[string][]string }

func (r *recipes) base(fibre string) []string {
	if _, ok := r.cache[fibre]; !ok {
		var steps []string
		for _, verb := range []string{"scour", "mordant", "rinse"} {
			steps = append(steps, verb+"-"+fibre)
		}
		r.cache[fibre] = slices.Clip(steps)
	}
	return r.cache[fibre]
}

func main() {
	r := &recipes{map[string][]string{}}
	blue := append(r.base("wool"), "woad")
	red := append(r.base("wool"), "madder")
	fmt.Println(blue, red)
}
