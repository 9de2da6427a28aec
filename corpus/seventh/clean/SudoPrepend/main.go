// The shared command is only the source of each append, and the destination is a new literal.

package main

import "fmt"

func asUser(user string, command []string) []string {
	return append([]string{"sudo", "-u", user}, command...)
}

func main() {
	command := append(make([]string, 0, 8), "ls", "-l")
	first := asUser("www", command)
	second := asUser("mail", command)
	command = append(command, "/srv")
	fmt.Println(first, second, command)
}
