// Linediff prints a unified diff of two texts, which a line of seven equals signs parts on standard input.
// It finds a shortest edit script by Myers's greedy algorithm.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

const contextLines = 3

// An edit keeps (' '), deletes ('-') or inserts ('+') one line, with both texts read up to before and after.
type edit struct {
	op            byte
	before, after int
}

// A hunk is a range of the edit script.
type hunk struct {
	start, end int
}

func splitLines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// number gives equal lines equal numbers, which are quicker to compare. Trailing blanks do not count.
func number(lines []string, seen map[string]int) []int {
	numbers := make([]int, 0, len(lines))
	for _, line := range lines {
		line = strings.TrimRight(line, " \t\r")
		n, ok := seen[line]
		if !ok {
			n = len(seen)
			seen[line] = n
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// inserts says whether the best way onto the i-th diagonal is from above, given how far the last round got.
func inserts(last []int, i int) bool {
	return i == 0 || i < len(last) && last[i-1] < last[i]
}

// search returns, for each number of edits d, how far into a they lead on the diagonals -d, -d+2, ..., d.
func search(a, b []int) [][]int {
	var rounds [][]int
	last := []int{0}
	for d := 0; ; d++ {
		reach := make([]int, d+1)
		for i := range reach {
			var x int
			if inserts(last, i) {
				x = last[i]
			} else {
				x = last[i-1] + 1
			}
			y := x - (2*i - d)
			for x < len(a) && y < len(b) && a[x] == b[y] {
				x++
				y++
			}
			reach[i] = x
			if x >= len(a) && y >= len(b) {
				return append(rounds, reach)
			}
		}
		rounds = append(rounds, reach)
		last = reach
	}
}

// script walks back through the rounds of the search.
func script(a, b []int) []edit {
	rounds := search(a, b)
	var edits []edit
	x, y := len(a), len(b)
	for d := len(rounds) - 1; d > 0; d-- {
		last := rounds[d-1]
		i := (x - y + d) / 2
		inserted := inserts(last, i)
		var landed int
		if inserted {
			landed = last[i]
		} else {
			landed = last[i-1] + 1
		}
		for x > landed {
			x--
			y--
			edits = append(edits, edit{' ', x, y})
		}
		if inserted {
			y--
			edits = append(edits, edit{'+', x, y})
		} else {
			x--
			edits = append(edits, edit{'-', x, y})
		}
	}
	for x > 0 {
		x--
		edits = append(edits, edit{' ', x, x})
	}
	slices.Reverse(edits)
	return edits
}

// group gathers changes whose context lines touch.
func group(edits []edit) []hunk {
	var hunks []hunk
	for i, e := range edits {
		if e.op == ' ' {
			continue
		}
		start, end := max(i-contextLines, 0), min(i+1+contextLines, len(edits))
		if n := len(hunks); n > 0 && hunks[n-1].end >= start {
			hunks[n-1].end = end
		} else {
			hunks = append(hunks, hunk{start, end})
		}
	}
	return hunks
}

func count(edits []edit, op byte) int {
	n := 0
	for _, e := range edits {
		if e.op == op {
			n++
		}
	}
	return n
}

func printHunk(out *bytes.Buffer, edits []edit, before, after []string) {
	first := edits[0]
	fmt.Fprintf(out, "@@ -%d,%d +%d,%d @@\n",
		first.before+1, len(edits)-count(edits, '+'), first.after+1, len(edits)-count(edits, '-'))
	for _, e := range edits {
		out.WriteByte(e.op)
		if e.op == '+' {
			out.WriteString(after[e.after])
		} else {
			out.WriteString(before[e.before])
		}
		out.WriteByte('\n')
	}
}

func run(input []byte, out *bytes.Buffer) error {
	first, second, found := strings.Cut(string(input), "=======\n")
	if !found {
		return errors.New("no ======= line parts the two texts")
	}
	before, after := splitLines(first), splitLines(second)
	seen := make(map[string]int)
	edits := script(number(before, seen), number(after, seen))
	hunks := group(edits)
	for _, h := range hunks {
		printHunk(out, edits[h.start:h.end], before, after)
	}
	fmt.Fprintf(out, "%d hunks, %d insertions, %d deletions\n", len(hunks), count(edits, '+'), count(edits, '-'))
	return nil
}

func main() {
	input, err := io.ReadAll(os.Stdin)
	var out bytes.Buffer
	if err == nil {
		err = run(input, &out)
	}
	os.Stdout.Write(out.Bytes())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
