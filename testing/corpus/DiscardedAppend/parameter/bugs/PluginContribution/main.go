// The plugin should add its command to the list, but its callback only reassigns its own parameter.

package main

import "fmt"

type plugin func(commands []string)

func load(contribute plugin) []string {
	commands := append(make([]string, 0, 8), "help")
	contribute(commands)
	return commands
}

func main() {
	fmt.Println(load(func(commands []string) {
		fmt.Println("loading after", len(commands))
		commands = append(commands, "sync") // want: DiscardedAppend
	}))
}
