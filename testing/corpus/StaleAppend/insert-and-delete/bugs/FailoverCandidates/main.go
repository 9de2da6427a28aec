// Listing the standbys should leave the cluster alone, but the primary vanishes from it and the last node doubles.

package main

import (
	"fmt"
	"slices"
)

type cluster struct{ nodes []string }

func except(names []string, name string) []string {
	i := slices.Index(names, name)
	if i < 0 {
		return names
	}
	return append(names[:i], names[i+1:]...) // want: StaleAppend
}

func main() {
	c := &cluster{[]string{"oslo", "rome", "lima"}}
	standbys := except(c.nodes, "oslo") // want: StaleAppend
	fmt.Println("standbys", standbys)
	fmt.Println("cluster", c.nodes)
}
