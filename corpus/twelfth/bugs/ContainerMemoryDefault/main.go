// Containers without a memory limit should get the default, but it is set in a nested struct of the loop's copy.

package main

import "fmt"

type limits struct{ memory int }

type container struct{ limits limits }

func main() {
	containers := make([]container, 2)
	containers[0].limits.memory = 512
	for _, c := range containers {
		if c.limits.memory == 0 {
			c.limits.memory = 128 // want: RangeCopyWrite
		}
	}
	fmt.Println(containers[0].limits.memory, containers[1].limits.memory)
}
