// Each stanza should keep its lines, but the buffer is rewound after being stored and the next stanza overwrites it.

package main

import "fmt"

func stanzas(lines []string) [][]string {
	var out [][]string
	var open []string
	for _, line := range lines {
		if line == "" {
			out = append(out, open) // want: StaleAppend
			open = open[:0]         // want: StaleAppend
			continue
		}
		open = append(open, line) // want: StaleAppend
	}
	out = append(out, open)
	return out
}

func main() {
	for _, s := range stanzas([]string{"rain", "falls", "", "sun", "rises"}) {
		fmt.Println(s)
	}
}
