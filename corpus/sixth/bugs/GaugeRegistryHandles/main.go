// Every hit should be counted, but the index points into arrays that the registry has outgrown.

package main

import "fmt"

type gauge struct {
	name  string
	value int
}

type registry struct {
	gauges []gauge
	byName map[string]*gauge
}

func (r *registry) register(name string) {
	r.gauges = append(r.gauges, gauge{name: name}) // want: StaleAlias
	r.byName[name] = &r.gauges[len(r.gauges)-1]    // want: StaleAlias
}

func (r *registry) hit(name string) {
	if r.byName[name] == nil {
		r.register(name) // want: StaleAlias
	}
	r.byName[name].value++ // want: StaleAlias
}

func main() {
	r := &registry{byName: map[string]*gauge{}}
	for _, name := range []string{"get", "put", "get", "get"} {
		r.hit(name) // want: StaleAlias
	}
	for _, g := range r.gauges {
		fmt.Println(g.name, g.value)
	}
}
