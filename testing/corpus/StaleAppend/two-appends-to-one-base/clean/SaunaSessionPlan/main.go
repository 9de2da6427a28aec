// Three appends start from one roomy base, but only one arm of the switch runs.

package main

import "fmt"

func plan(season string) []string {
	base := append(make([]string, 0, 8), "shower", "steam")
	var steps []string
	switch season {
	case "winter":
		steps = append(base, "snow")
	case "summer":
		steps = append(base, "lake", "steam")
	default:
		steps = append(base, "porch")
	}
	fmt.Println("always", base)
	return append(steps, "tea")
}

func main() {
	fmt.Println(plan("winter"), plan("summer"))
}
