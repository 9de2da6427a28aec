// The scan should run from the lowest key of the table to the highest, but both bounds end in 255.

package main

import "fmt"

type bounds struct {
	start, end []byte
}

func tablePrefix(table byte) []byte {
	return append(make([]byte, 0, 16), 't', table)
}

func wholeTable(table byte) bounds {
	prefix := tablePrefix(table)
	return bounds{append(prefix, 0), append(prefix, 255)} // want: StaleAppend
}

func main() {
	b := wholeTable(7)
	fmt.Println(b.start, b.end)
}
