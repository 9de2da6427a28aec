// Every page but the last should end in a marker, but the marker replaces the first crew of the next page.

package main

import "fmt"

type results struct{ crews []string }

func (r *results) page(n, size int) []string {
	start := n * size
	return r.crews[start:min(start+size, len(r.crews))]
}

func render(r *results, size int) {
	for n := 0; n*size < len(r.crews); n++ {
		rows := r.page(n, size)
		if (n+1)*size < len(r.crews) {
			rows = append(rows, "(more)") // want: StaleAppend
		}
		fmt.Println(n+1, rows)
	}
}

func main() {
	render(&results{[]string{"avon", "brue", "cam", "dart", "exe"}}, 2)
}
