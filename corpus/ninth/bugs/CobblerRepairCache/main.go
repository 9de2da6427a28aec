// Each job should get the cached steps and its own finish, but the second job's finish replaces the first's.

package main

import "fmt"

type manual struct{ cache map[string][]string }

func (m *manual) steps(shoe string) []string {
	if cached, ok := m.cache[shoe]; ok {
		return cached
	}
	var steps []string
	for _, verb := range []string{"strip", "glue", "stitch"} {
		steps = append(steps, verb+"-"+shoe)
	}
	m.cache[shoe] = steps
	return steps
}

func quote(m *manual, shoe, finish string) []string {
	steps := m.steps(shoe)
	steps = append(steps, finish) // want: StaleAppend
	return steps
}

func main() {
	m := &manual{map[string][]string{}}
	first := quote(m, "boot", "wax")
	second := quote(m, "boot", "dye") // want: StaleAppend
	fmt.Println(first, second)
}
