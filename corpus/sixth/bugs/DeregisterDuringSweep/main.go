// Every service should be probed once, but removing one shifts the slice that the sweep is walking.

package main

import (
	"fmt"
	"slices"
)

type registry struct{ services []string }

func (r *registry) register(name string) { r.services = append(r.services, name) }

func (r *registry) deregister(name string) {
	if i := slices.Index(r.services, name); i >= 0 {
		r.services = append(r.services[:i], r.services[i+1:]...) // want: StaleAppend
	}
}

func (r *registry) sweep(healthy func(string) bool) {
	for _, name := range r.services {
		fmt.Println("probe", name)
		if !healthy(name) {
			r.deregister(name) // want: StaleAppend
		}
	}
}

func main() {
	r := &registry{}
	for _, name := range []string{"ftp", "gopher", "mail", "web"} {
		r.register(name)
	}
	r.sweep(func(name string) bool { return name == "mail" || name == "web" })
	fmt.Println(r.services)
}
