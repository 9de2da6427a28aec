// Each node should list the others as its peers, but the head is capped at the whole length and the join shifts the nodes.

package main

import "fmt"

func announce(nodes []string) {
	for i := 0; i < len(nodes); i++ {
		self := nodes[i]
		peers := append(nodes[:i:len(nodes)], nodes[i+1:]...) // want: StaleAppend
		fmt.Println(self, peers)
	}
}

func main() {
	announce([]string{"n1", "n2", "n3"})
}
