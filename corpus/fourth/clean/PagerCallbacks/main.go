// Each callback appends only when it runs, and is done with the result before it returns.

package main

import "fmt"

func pager(crew []string, lead string) func() {
	return func() { fmt.Println("paging", append(crew, lead)) }
}

func main() {
	crew := append(make([]string, 0, 4), "desk")
	day := pager(crew, "ivy")
	night := pager(crew, "sam")
	day()
	night()
}
