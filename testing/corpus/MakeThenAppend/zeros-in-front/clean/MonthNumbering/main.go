// The one blank entry from make is deliberate, so that months can be looked up from 1.

package main

import "fmt"

const months = 3

func main() {
	year := []string{"jan", "feb", "mar", "apr"}
	names := make([]string, 1, months+1)
	for i := 0; i < months; i++ {
		names = append(names, year[i])
	}
	fmt.Println(names[1], names[months])
}
