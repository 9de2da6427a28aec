// Each deferred notice should name its own service, but both closures hold the same array.

package main

import "fmt"

func notice(words []string) func() {
	return func() {
		fmt.Println(words)
	}
}

func main() {
	prefix := append(make([]string, 0, 4), "stopping")
	var hooks []func()
	for _, service := range []string{"cache", "queue"} {
		hooks = append(hooks, notice(append(prefix, service))) // want: StaleAppend
	}
	for _, hook := range hooks {
		hook()
	}
}
