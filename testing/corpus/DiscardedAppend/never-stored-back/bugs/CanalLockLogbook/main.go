// The log should end with the gates closing, but the deferred append runs after the result has been taken.

package main

import "fmt"

func passage(boat string) []string {
	log := []string{"gates open"}
	defer func() {
		log = append(log, "gates shut") // want: DiscardedAppend
	}()
	log = append(log, boat+" through")
	return log
}

func main() {
	fmt.Println(passage("Heron"))
}
