// The range should run from the first key to the last, but building its end rewrites its start.

package main

import "fmt"

type family struct{ prefix []byte }

func newFamily(name string) *family {
	prefix := append([]byte{}, name...)
	return &family{append(prefix, '/')}
}

func (f *family) show(from, to byte) {
	start := append(f.prefix, from)
	end := append(f.prefix, to) // want: StaleAppend
	fmt.Println("scan", string(start), string(end))
}

func main() {
	newFamily("users").show('a', 'm')
}
