// Shearing should update the herd, but the index points into arrays that the herd has outgrown.

package main

import "fmt"

type alpaca struct{ fleece int }

func main() {
	var herd []alpaca
	byName := map[string]*alpaca{}
	for _, name := range []string{"Inca", "Misty", "Pablo", "Tuft", "Zed"} {
		herd = append(herd, alpaca{})     // want: StaleAlias
		byName[name] = &herd[len(herd)-1] // want: StaleAlias
	}
	byName["Inca"].fleece = 3 // want: StaleAlias
	fmt.Println(herd)
}
