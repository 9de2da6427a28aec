// All six orders of three bells should be printed, but taking one bell out shifts the list that the loop is still using.

package main

import "fmt"

func others(bells []string, i int) []string {
	return append(bells[:i], bells[i+1:]...) // want: StaleAppend
}

func ring(rung string, bells []string) {
	if len(bells) == 0 {
		fmt.Println(rung)
		return
	}
	for i := 0; i < len(bells); i++ {
		longer := rung + bells[i]
		ring(longer, others(bells, i)) // want: StaleAppend
	}
}

func main() {
	ring("", []string{"C", "D", "E"})
}
