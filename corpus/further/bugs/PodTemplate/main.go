// Each pod should get its own role, but copies of the template share its environment array and both become workers.

package main

import "fmt"

type pod struct {
	env []string
}

func main() {
	var template pod
	for _, entry := range []string{"TZ=UTC", "LANG=C", "LOG=1"} {
		template.env = append(template.env, entry)
	}
	pods := []pod{template, template}
	leader, worker := &pods[0], &pods[1]
	leader.env = append(leader.env, "ROLE=leader")
	worker.env = append(worker.env, "ROLE=worker") // want: StaleAppend
	fmt.Println(leader.env, worker.env)
}
