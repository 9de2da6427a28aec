// The label lists share a spare slot, but the registry turns each into a string and keeps no slice.

package main

import "fmt"

type registry struct{ values map[string]int }

func (r *registry) observe(labels []string, value int) {
	key := ""
	for _, l := range labels {
		key += "/" + l
	}
	r.values[key] = value
}

func collect(r *registry, common []string, counts []int) {
	for tank, fry := range counts {
		r.observe(append(common, fmt.Sprintf("tank%d", tank)), fry)
	}
}

func main() {
	r := &registry{map[string]int{}}
	common := append(make([]string, 0, 4), "fry", "weir")
	collect(r, common, []int{900, 640, 710})
	fmt.Println(common, r.values)
}
