// Each employee should get their own chain of managers, but siblings share the last slot and both chains end in eve.

package main

import "fmt"

type person struct {
	name    string
	reports []person
}

var chains = map[string][]string{}

func newPerson(name string, reports ...person) person {
	return person{name, reports}
}

func visit(p person, above []string) {
	above = append(above, p.name) // want: StaleAppend
	chains[p.name] = above        // want: StaleAppend
	for _, r := range p.reports {
		visit(r, above) // want: StaleAppend
	}
}

func main() {
	visit(newPerson("ann", newPerson("bob", newPerson("cy", newPerson("dee"), newPerson("eve")))), nil)
	fmt.Println(chains["dee"], chains["eve"])
}
