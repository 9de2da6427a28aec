// A subgroup gets an array of its own, filled by two copies, before anything is appended to it.

package main

import "fmt"

type group struct{ guards []string }

func (g *group) use(guard string) {
	g.guards = append(g.guards, guard)
}

func (g *group) sub(own []string) *group {
	merged := make([]string, len(g.guards)+len(own))
	n := copy(merged, g.guards)
	copy(merged[n:], own)
	return &group{merged}
}

func main() {
	root := &group{}
	for _, guard := range []string{"recover", "log", "fare"} {
		root.use(guard)
	}
	upper := root.sub([]string{"wind"})
	lower := root.sub(nil)
	upper.use("staff")
	lower.use("queue")
	root.use("audit")
	fmt.Println(root.guards, upper.guards, lower.guards)
}
