// Both queued tasks should run, but the follow-ups of the first are queued over the second.

package main

import "fmt"

var queue = []string{"build", "deploy"}

func schedule(task string) {
	queue = append(queue, task) // want: StaleAppend
}

func tick() {
	due := queue
	queue = queue[:0] // want: StaleAppend
	for _, task := range due {
		fmt.Println("run", task)
		if task == "build" {
			schedule("test") // want: StaleAppend
			schedule("lint") // want: StaleAppend
		}
	}
}

func main() {
	tick()
	fmt.Println("next", queue)
}
