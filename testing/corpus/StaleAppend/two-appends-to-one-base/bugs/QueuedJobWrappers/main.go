// Each queued job should run the shared wrappers and then its own task, but every job runs the last task.

package main

import "fmt"

func main() {
	wrappers := make([]string, 0, 8)
	wrappers = append(wrappers, "lock", "time")
	var jobs []func()
	for _, task := range []string{"index", "prune", "mail"} {
		chain := append(wrappers, task) // want: StaleAppend
		jobs = append(jobs, func() { fmt.Println("run", chain) })
	}
	for _, job := range jobs {
		job()
	}
}
