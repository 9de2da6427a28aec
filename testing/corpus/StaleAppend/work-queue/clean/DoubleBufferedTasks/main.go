// The two fields trade arrays on each tick, so new tasks never go into the array being run.

package main

import "fmt"

var queue = []string{"build", "deploy"}
var spare = make([]string, 0, 4)

func schedule(task string) {
	queue = append(queue, task)
}

func tick() {
	due := queue
	queue = spare[:0]
	for _, task := range due {
		fmt.Println("run", task)
		if task == "build" {
			schedule("test")
			schedule("lint")
		}
	}
	spare = due
}

func main() {
	tick()
	tick()
}
