// A node should gossip to the other members, but leaving itself out shifts the cluster's own list.

package main

import "fmt"

func except(members []string, self string) []string {
	for i := range members {
		if members[i] == self {
			return append(members[:i], members[i+1:]...) // want: StaleAppend
		}
	}
	return members
}

func main() {
	members := []string{"n1", "n2", "n3"}
	fmt.Println("gossip to", except(members, "n1")) // want: StaleAppend
	fmt.Println("cluster", members)
}
