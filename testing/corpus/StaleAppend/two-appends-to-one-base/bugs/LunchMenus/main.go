// Each menu should end in its own dessert, but the courses are cut from a longer literal and all menus end in the last one.

package main

import "fmt"

func main() {
	dinner := []string{"soup", "fish", "roast"}
	light := dinner[:2]
	var menus [][]string
	for _, dessert := range []string{"flan", "tart", "pear"} {
		menu := append(light, dessert) // want: StaleAppend
		menus = append(menus, menu)
	}
	fmt.Println(menus)
}
