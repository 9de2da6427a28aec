// All six orders should be printed, but taking one guest out shifts the list that the loop is still using.

package main

import "fmt"

func arrange(seated string, waiting []string) {
	if len(waiting) == 0 {
		fmt.Println(seated)
	}
	for i := 0; i < len(waiting); i++ {
		guest := waiting[i]
		others := append(waiting[:i], waiting[i+1:]...) // want: StaleAppend
		arrange(seated+guest, others)
	}
}

func main() {
	arrange("", []string{"a", "b", "c"})
}
