// The sender should be left out of one delivery only, but she is removed from the room and cy is listed twice.

package main

import "fmt"

func except(names []string, name string) []string {
	for i := 0; i < len(names); i++ {
		if names[i] == name {
			return append(names[:i], names[i+1:]...) // want: StaleAppend
		}
	}
	return names
}

func main() {
	room := []string{"ann", "bob", "cy"}
	recipients := except(room, "ann") // want: StaleAppend
	fmt.Println("deliver to", recipients)
	fmt.Println("in the room", room)
}
