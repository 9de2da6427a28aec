// The struct is copied out of the map and extended, and a deferred store puts it back.

package main

import "fmt"

type ticket struct{ jobs []string }

var tickets = map[string]ticket{}

func add(owner, job string) {
	t := tickets[owner]
	defer func() { tickets[owner] = t }()
	t.jobs = append(t.jobs, job)
	if job == "sole" {
		t.jobs = append(t.jobs, "stitch")
	}
}

func main() {
	add("Wren", "heel")
	add("Wren", "sole")
	fmt.Println(tickets)
}
