// Every low port should be closed, but deleting while ranging shifts the ports under the loop and 23 is skipped.

package main

import "fmt"

func main() {
	open := []int{21, 23, 8080, 9090}
	i := 0
	for _, port := range open {
		if port < 1024 {
			open = append(open[:i], open[i+1:]...) // want: StaleAppend
		} else {
			i++
		}
	}
	fmt.Println(open)
}
