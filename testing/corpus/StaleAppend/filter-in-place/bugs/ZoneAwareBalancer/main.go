// Choosing a server should leave the pool alone, but narrowing it to one zone filters the pool's own array.

package main

import "fmt"

type server struct {
	name string
	zone string
	load int
}

type pool struct {
	servers []*server
	history []string
}

func inZone(servers []*server, zone string) []*server {
	kept := servers[:0]
	for _, s := range servers {
		if s.zone == zone {
			kept = append(kept, s) // want: StaleAppend
		}
	}
	return kept
}

func (p *pool) pick(zone string, weight int) string {
	if len(p.servers) == 0 || weight <= 0 {
		return "none"
	}
	candidates := p.servers
	if zone != "" {
		local := inZone(candidates, zone) // want: StaleAppend
		if len(local) > 0 {
			candidates = local
		} else {
			p.history = append(p.history, "spill:"+zone)
		}
	}
	best := candidates[0]
	for _, s := range candidates[1:] {
		if s.load < best.load {
			best = s
		}
	}
	best.load += weight
	p.history = append(p.history, best.name)
	return best.name
}

func main() {
	p := &pool{servers: []*server{{"a1", "east", 0}, {"b1", "west", 1}, {"b2", "west", 2}}}
	for _, zone := range []string{"", "west", "east"} {
		fmt.Println(p.pick(zone, 1)) // want: StaleAppend
	}
	for _, s := range p.servers {
		fmt.Println(s.name, s.load)
	}
	fmt.Println(p.history)
}
