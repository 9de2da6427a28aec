// Each queued job should deploy to its own region, but both closures see the last region.

package main

import "fmt"

func main() {
	command := []string{"deploy", "--wait"}
	command = append(command, "--region")
	var jobs []func()
	for _, region := range []string{"east", "west"} {
		line := append(command, region) // want: StaleAppend
		jobs = append(jobs, func() { fmt.Println(line) })
	}
	for _, job := range jobs {
		job()
	}
}
