// Every symbol should get its own code, but the right branch overwrites the last bit of the codes stored on the left.

package main

import "fmt"

type leaf string

type fork struct {
	zero, one any
}

var codes = map[leaf][]byte{}

func assignCodes(t any, code []byte) {
	switch t := t.(type) {
	case fork:
		descend(t.zero, code, '0') // want: StaleAppend
		descend(t.one, code, '1')  // want: StaleAppend
	case leaf:
		codes[t] = code // want: StaleAppend
	}
}

func descend(t any, code []byte, bit byte) {
	assignCodes(t, append(code, bit)) // want: StaleAppend
}

func main() {
	assignCodes(fork{leaf("e"), fork{leaf("s"), leaf("t")}}, nil)
	for _, symbol := range []leaf{"e", "s", "t"} {
		fmt.Println(symbol, string(codes[symbol]))
	}
}
