// Every made element is assigned by index before the total is appended.

package main

import "fmt"

func main() {
	row := make([]int, 4)
	total := 0
	for i := 0; i < len(row); i++ {
		row[i] = (i + 1) * (i + 1)
		total += row[i]
	}
	row = append(row, total)
	fmt.Println(row)
}
