// Each alarm should notify the staff and its own keeper, but both callbacks notify the last keeper.

package main

import "fmt"

func alarm(zone string, staff []string, keeper string) func() {
	recipients := append(staff, keeper) // want: StaleAppend
	return func() { fmt.Println(zone, recipients) }
}

func main() {
	staff := append(make([]string, 0, 4), "desk")
	ferns := alarm("ferns", staff, "ivy")
	cacti := alarm("cacti", staff, "sam") // want: StaleAppend
	ferns()
	cacti()
}
