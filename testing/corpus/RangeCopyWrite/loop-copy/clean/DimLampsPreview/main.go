// The callback changes its copy only to show a preview, and the lamps are meant to stay as they are.

package main

import "fmt"

type lamp struct{ level int }

func preview(lamps []lamp) {
	for _, l := range lamps {
		l.level /= 2
		fmt.Println("would be", l.level)
	}
}

func main() {
	lamps := make([]lamp, 2)
	lamps[1].level = 80
	preview(lamps)
	fmt.Println(lamps[1].level)
}
