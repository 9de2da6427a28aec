// The bridge group should check for a crew pass, but its sibling's guard takes that place.

package main

import "fmt"

type group struct {
	prefix string
	guards []string
}

func (g *group) use(guard string) {
	g.guards = append(g.guards, guard) // want: StaleAppend
}

func (g *group) sub(prefix string) *group {
	return &group{g.prefix + prefix, g.guards}
}

func main() {
	ferry := &group{prefix: "/ferry"}
	for _, guard := range []string{"recover", "log", "ticket"} {
		ferry.use(guard)
	}
	bridge := ferry.sub("/bridge")
	bridge.use("crewPass")
	lounge := ferry.sub("/lounge")
	lounge.use("rateLimit") // want: StaleAppend
	fmt.Println(bridge.prefix, bridge.guards)
	fmt.Println(lounge.prefix, lounge.guards)
}
