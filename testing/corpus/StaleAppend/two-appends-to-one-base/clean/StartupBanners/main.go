// The closures share a prefix with room to spare, but each appends and prints only when it is run.

package main

import "fmt"

func banner(prefix []string, service string) func() {
	return func() {
		fmt.Println(append(prefix, service))
	}
}

func main() {
	prefix := append(make([]string, 0, 4), "starting")
	var hooks []func()
	for _, service := range []string{"cache", "queue"} {
		hooks = append(hooks, banner(prefix, service))
	}
	for _, hook := range hooks {
		hook()
	}
}
