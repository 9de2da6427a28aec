// The winner should be the ticket taken out, but it is read after the delete has shifted the next ticket into its place.

package main

import "fmt"

func draw[T any](tickets []T, i int) (winner T, rest []T) {
	rest = append(tickets[:i], tickets[i+1:]...) // want: StaleAppend
	return tickets[i], rest
}

func main() {
	fmt.Println(draw([]string{"red", "blue", "pink", "grey"}, 1))
}
