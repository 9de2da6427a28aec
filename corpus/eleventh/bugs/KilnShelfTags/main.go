// Each shelf should keep its own temperature, but every tag is formatted into the same array.

package main

import (
	"fmt"
	"strconv"
)

func main() {
	var digits [20]byte
	tags := map[string][]byte{}
	heat := int64(980)
	for _, shelf := range []string{"low", "mid", "top"} {
		tags[shelf] = strconv.AppendInt(digits[:0], heat, 10) // want: StaleAppend
		heat += 5
	}
	fmt.Println(string(tags["low"]), string(tags["mid"]), string(tags["top"]))
}
