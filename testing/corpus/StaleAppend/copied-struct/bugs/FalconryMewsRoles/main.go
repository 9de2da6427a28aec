// A role that inherits should grow apart from its parent, but a later grant to the parent replaces the child's own.

package main

import "fmt"

type roles struct{ rights map[string][]string }

func (r *roles) grant(role, right string) {
	r.rights[role] = append(r.rights[role], right) // want: StaleAppend
}

func (r *roles) inherit(role, parent string) {
	r.rights[role] = r.rights[parent] // want: StaleAppend
}

func main() {
	r := &roles{map[string][]string{}}
	r.grant("helper", "sweep")
	r.grant("helper", "feed")
	r.grant("helper", "weigh")
	r.inherit("falconer", "helper")
	r.grant("falconer", "fly")
	r.grant("helper", "hose") // want: StaleAppend
	fmt.Println(r.rights)
}
