// The loop goes by index, rereads the length and stays on the same index after a delete.

package main

import "fmt"

func main() {
	inbox := []string{"spam", "spam", "bill", "spam", "card"}
	i := 0
	for i < len(inbox) {
		if inbox[i] == "spam" {
			inbox = append(inbox[:i], inbox[i+1:]...)
		} else {
			i++
		}
	}
	fmt.Println(inbox)
}
