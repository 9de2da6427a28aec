// Each starter should record its parent's line plus itself, but two offshoots of one parent end in the same name.

package main

import "fmt"

var lineage = map[string][]string{}

func split(parent, child string) {
	lineage[child] = append(lineage[parent], child) // want: StaleAppend
}

func main() {
	split("", "rye")
	split("rye", "spelt")
	split("spelt", "white")
	split("white", "pizza")
	split("white", "bagel") // want: StaleAppend
	fmt.Println(lineage["pizza"], lineage["bagel"])
}
