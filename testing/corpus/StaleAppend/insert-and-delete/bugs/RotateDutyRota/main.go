// The first name should move to the end of the rota, but the shift overwrites the saved head and a name is lost.

package main

import "fmt"

func rotate(rota []string) []string {
	head := rota[:1]
	rota = append(rota[:0], rota[1:]...) // want: StaleAppend
	return append(rota, head...)
}

func main() {
	fmt.Println(rotate([]string{"kim", "lou", "max"}))
}
