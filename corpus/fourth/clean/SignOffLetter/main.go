// The parameter is extended for the method's own use, and the caller expects no change.

package main

import "fmt"

func send(lines []string, formal bool) {
	if formal {
		lines = append(lines, "regards")
	}
	for _, line := range lines {
		fmt.Println(line)
	}
}

func main() {
	body := append(make([]string, 0, 4), "hello")
	send(body, true)
	send(body, false)
}
