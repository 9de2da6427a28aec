// Each closure captures an extension of the same base, but it is run and forgotten before the next is built.

package main

import "fmt"

func twice(job func()) {
	job()
	job()
}

func main() {
	command := append(make([]string, 0, 4), "ping", "-c1")
	for _, host := range []string{"east", "west"} {
		line := append(command, host)
		twice(func() { fmt.Println(line) })
	}
}
