// Each round should tell two new people per teller, but the next round is built in the array that is still being read.

package main

import "fmt"

func main() {
	tellers := []int{1}
	told := make([]int, 0, 16)
	for {
		for _, t := range tellers {
			told = append(told, 2*t, 2*t+1) // want: StaleAppend
		}
		fmt.Println(told)
		tellers = told
		told = told[:0] // want: StaleAppend
		if len(tellers) >= 8 {
			break
		}
	}
}
