// The scan should run from the lowest to the highest key of the table, but both limits end in 255.

package main

import "fmt"

func tablePrefix(table byte) []byte {
	prefix := make([]byte, 0, 16)
	return append(prefix, 't', table)
}

func scan(low, high []byte) {
	fmt.Println("from", low, "to", high)
}

func main() {
	prefix := tablePrefix(7)
	scan(append(prefix, 0), append(prefix, 255)) // want: StaleAppend
}
