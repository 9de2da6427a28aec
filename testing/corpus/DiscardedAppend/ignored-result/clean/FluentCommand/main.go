// The builder stores each append in its own field, so ignoring the builder it returns loses nothing.

package main

import (
	"fmt"
	"slices"
)

type command struct {
	words []string
}

func (c *command) arg(word string) *command {
	c.words = append(c.words, word)
	return c
}

func (c *command) build() []string {
	return slices.Clone(c.words)
}

func main() {
	c := new(command).arg("git").arg("log")
	c.arg("-p")
	brief := append(c.build(), "-1")
	c.arg("--all")
	fmt.Println(brief, c.build())
}
