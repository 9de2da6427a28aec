// A back reference appends a view of the output to the output, which only writes beyond what the view covers.

package main

import "fmt"

type inflater struct{ out []byte }

func (f *inflater) literal(text string) {
	f.out = append(f.out, text...)
}

func (f *inflater) repeat(distance, length int) {
	motif := f.out[len(f.out)-distance:]
	for length > 0 {
		n := min(length, len(motif))
		f.out = append(f.out, motif[:n]...)
		length -= n
	}
}

func main() {
	f := &inflater{}
	f.literal("|<o>")
	f.repeat(3, 10)
	f.literal("|")
	fmt.Println(string(f.out))
}
