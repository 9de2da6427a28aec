// The field is rotated by appending its head beyond its tail, which overlaps neither.

package main

import "fmt"

type rota struct{ sweeps []string }

func (r *rota) advance(days int) {
	k := days % len(r.sweeps)
	done := r.sweeps[:k]
	r.sweeps = append(r.sweeps[k:], done...)
	fmt.Println("resting", done, "next", r.sweeps)
}

func main() {
	r := &rota{sweeps: append(make([]string, 0, 8), "bert", "ada", "sid", "flo")}
	r.advance(1)
	r.advance(6)
	r.advance(3)
}
