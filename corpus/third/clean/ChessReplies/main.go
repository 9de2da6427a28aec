// Both lines extend one opening in the same slot, but the first is printed before the second is made.

package main

import "fmt"

func main() {
	opening := []string{"e4", "e5"}
	opening = append(opening, "Nf3")
	quiet := append(opening, "d6")
	fmt.Println(quiet)
	sharp := append(opening, "f5")
	fmt.Println(sharp, opening, len(quiet))
}
