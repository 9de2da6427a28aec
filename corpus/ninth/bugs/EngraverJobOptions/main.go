// A rehearsal should run with --dry-run, but the option is appended after the command has taken the list.

package main

import "fmt"

type command struct {
	name    string
	options []string
}

func prepare(plate string, rehearse bool) *command {
	options := []string{"--plate", plate}
	cmd := &command{"engrave", options}
	if rehearse {
		options = append(options, "--dry-run") // want: DiscardedAppend
	}
	return cmd
}

func main() {
	cmd := prepare("brass", true)
	fmt.Println(cmd.name, cmd.options)
}
