// Peeking should keep the scanned words for next, but they go into a local copy of the lookahead and are skipped.

package main

import "fmt"

type lexer struct{ input, ahead []string }

func (l *lexer) scan() string {
	word := l.input[0]
	l.input = l.input[1:]
	return word
}

func (l *lexer) peek(k int) string {
	ahead := l.ahead
	for len(ahead) <= k {
		ahead = append(ahead, l.scan()) // want: DiscardedAppend
	}
	return ahead[k]
}

func (l *lexer) next() string {
	if len(l.ahead) == 0 {
		return l.scan()
	}
	word := l.ahead[0]
	l.ahead = l.ahead[1:]
	return word
}

func main() {
	l := &lexer{input: []string{"2", "cups", "flour"}}
	fmt.Println("unit", l.peek(1))
	fmt.Println("amount", l.next())
}
