// The first free locker should be claimed, but the owner is written to the loop's copy and it is handed out twice.

package main

import "fmt"

type locker struct {
	number int
	owner  string
}

func claim(lockers []locker, owner string) int {
	for _, l := range lockers {
		if l.owner == "" {
			l.owner = owner // want: RangeCopyWrite
			return l.number
		}
	}
	return -1
}

func main() {
	lockers := make([]locker, 2)
	lockers[1].number = 1
	fmt.Println(claim(lockers, "red"), claim(lockers, "blue"))
}
