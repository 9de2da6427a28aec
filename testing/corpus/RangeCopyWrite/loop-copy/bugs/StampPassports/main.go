// Every passport should gain a stamp, but the loop's copy is stored back before it is changed.

package main

import "fmt"

type passport struct {
	crossings int
	stamps    []string
}

func stampAll(passports []passport, country string) {
	for i, p := range passports {
		passports[i] = p
		p.crossings++                        // want: RangeCopyWrite
		p.stamps = append(p.stamps, country) // want: RangeCopyWrite
	}
}

func main() {
	passports := make([]passport, 2)
	stampAll(passports, "peru")
	fmt.Println(passports[1].crossings, passports[1].stamps)
}
