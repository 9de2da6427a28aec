// Every section should keep its own number, but 1.1.1.1 is stored with the last digit of its sibling.

package main

import "fmt"

var numbers = map[string][]int{}
var subsections = map[string][]string{
	"book": {"part"}, "part": {"chapter"}, "chapter": {"topic"}, "topic": {"proof", "remark"},
}

func number(section string, position []int) {
	numbers[section] = position // want: StaleAppend
	for i, sub := range subsections[section] {
		number(sub, append(position, i+1)) // want: StaleAppend
	}
}

func main() {
	number("book", nil)
	fmt.Println(numbers["proof"], numbers["remark"])
}
