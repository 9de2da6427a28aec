// The batch is rewound after each callback, which reads it and keeps nothing.

package main

import "fmt"

func inBatches(rows []int, size int, insert func([]int)) {
	var batch []int
	for _, row := range rows {
		batch = append(batch, row)
		if len(batch) == size {
			insert(batch)
			batch = batch[:0]
		}
	}
	if len(batch) > 0 {
		insert(batch)
	}
}

func main() {
	inBatches([]int{1, 2, 3, 4, 5}, 2, func(b []int) { fmt.Println("insert", b) })
}
