// Each append is the value of a switch arm, and that value is returned.

package main

import "fmt"

func notices(bags int) []string {
	notices := []string{"keep your tag"}
	switch bags {
	case 0:
		return append(notices, "hand luggage only")
	case 1:
		return notices
	default:
		notices = append(notices, "extra fee")
		return append(notices, "use desk 4")
	}
}

func main() {
	fmt.Println(notices(0), notices(1), notices(3))
}
