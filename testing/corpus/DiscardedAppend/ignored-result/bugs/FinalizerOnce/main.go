// The resource should gain the finalizer, but the caller ignores the slice that the helper returns.

package main

import (
	"fmt"
	"slices"
)

type resource struct{ finalizers []string }

func addIfMissing(list []string, name string) []string {
	if slices.Contains(list, name) {
		return list
	}
	return append(list, name)
}

func protect(r *resource) {
	addIfMissing(r.finalizers, "keep-disk") // want: DiscardedAppend
}

func main() {
	r := &resource{[]string{"audit"}}
	protect(r)
	fmt.Println(r.finalizers)
}
