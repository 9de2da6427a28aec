// Command machine runs a script from standard input, and prints each operation's result or panic and the state after
// it. Every slice is reachable from a global, so all arrays are on the heap. Machine.java is its twin.
// This file, types.go and typed.go.template must compile with Go 1.8.
package main

import (
	"bufio"
	"os"
	"strconv"
	"strings"
)

// A machine holds four variables of one element type.
type machine interface {
	// run does a built-in operation, and says whether it knew the name.
	run(op string, a []int) (result []int, known bool)
	layout() []int
	makeExactly(length, capacity int64)
	// state gives each variable's length (-1 for nil), capacity and elements up to the capacity.
	state() []int
}

var (
	machines = map[string]func() machine{}
	// Newer toolchains add the operations of their library packages.
	extensions []func(m machine, op string, a []int) ([]int, bool)
	current    machine
)

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		words := strings.Fields(lines.Text())
		out.WriteString(step(words[0], words[1:]))
		if words[0] != "grow" {
			out.WriteString("|" + strconv.Itoa(digest(current.state())))
		}
		out.WriteString("\n")
	}
}

func step(op string, words []string) (printed string) {
	defer func() {
		switch reason := recover().(type) {
		case error:
			printed = reason.Error()
		case string:
			printed = reason
		}
	}()
	if op == "type" {
		current = machines[words[0]]()
		return join(current.layout())
	}
	var wide []int64
	var a []int
	for _, word := range words {
		number, _ := strconv.ParseInt(word, 10, 64)
		wide, a = append(wide, number), append(a, int(number))
	}
	if op == "makeExactly" {
		current.makeExactly(wide[0], wide[1])
		return ""
	}
	result, known := current.run(op, a)
	for i := 0; !known; i++ {
		result, known = extensions[i](current, op, a)
	}
	return join(result)
}

// at turns a position, in sixteenths, into an index. -1 and 17 are out of range.
func at(position, limit int) int {
	if position < 0 {
		return -1
	}
	return position*limit/16 + position/17
}

// digest keeps the recordings small. A wrong state lasts many steps, so it does not slip through so few bits.
func digest(numbers []int) int {
	var hash int32
	for _, n := range numbers {
		hash = (hash + int32(n) + 1) * 0x2F0B4C47
	}
	return int(uint32(hash) >> 22)
}

func join(numbers []int) string {
	var words []string
	for _, n := range numbers {
		words = append(words, strconv.Itoa(n))
	}
	return strings.Join(words, " ")
}
