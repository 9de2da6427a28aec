// The registry filters its own slice in place, and the listings that it hands out are copies.

package main

import "fmt"

type registry struct{ names []string }

func (r *registry) add(name string) { r.names = append(r.names, name) }

func (r *registry) list() []string { return append(r.names[:0:0], r.names...) }

func (r *registry) retain(keep func(string) bool) {
	kept := r.names[:0]
	for _, name := range r.names {
		if keep(name) {
			kept = append(kept, name)
		}
	}
	r.names = kept
}

func main() {
	r := &registry{}
	for _, name := range []string{"gz", "zstd", "xz", "brotli"} {
		r.add(name)
	}
	before := r.list()
	r.retain(func(name string) bool { return len(name) > 2 })
	r.add("snappy")
	fmt.Println(before, r.list())
}
